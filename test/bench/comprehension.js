import methods from './comprehension/methods.js';
import mixed from './comprehension/mixed.js';
import workflow from './comprehension/workflow.js';

export default async function (bench) {
  await workflow(bench);
  await methods(bench);
  await mixed(bench);
}
