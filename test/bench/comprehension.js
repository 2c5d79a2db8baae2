import methods from './comprehension/methods.js';
import workflow from './comprehension/workflow.js';

export default async function (bench) {
  await workflow(bench);
  await methods(bench);
}
