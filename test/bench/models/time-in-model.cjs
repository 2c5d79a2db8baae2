// Preloaded into a Kinword of any version, this adds a line to the file KINWORD_TIMES for each run of an encoder:
// the seconds that it took.
const fs = require('node:fs');
const Module = require('node:module');

const load = Module._load;
Module._load = function (name, ...rest) {
  const loaded = load.call(this, name, ...rest);
  if (name !== 'onnxruntime-common') return loaded;
  Module._load = load;
  const { prototype } = loaded.InferenceSession;
  const { run } = prototype;
  prototype.run = async function (feeds, ...options) {
    const start = performance.now();
    const results = await run.call(this, feeds, ...options);
    if (feeds.wanted) fs.appendFileSync(process.env.KINWORD_TIMES, `${(performance.now() - start) / 1000}\n`);
    return results;
  };
  return loaded;
};
