import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, describe, test } from 'node:test';
import { range } from '#core/collections.ts';
import { Cache } from '#db/cache.ts';
import { CausalModel } from '#models/causal/model.ts';
import { explainFailure } from '#models/devices/availability.ts';
import { DeviceCheck } from '#models/devices/check.ts';
import { CUDA_POSSIBLE } from '#models/devices/cuda.ts';
import { planOf } from '#models/devices/survey.ts';
import { Encoder } from '#models/encoder.ts';
import { Graph } from '#models/onnx/graph.ts';
import { loadModel, loadRuntime, RESULT, RuntimeFailure } from '#models/onnx/runtime.ts';
import { Session } from '#models/onnx/session.ts';
import { ANSWERS, homeWithEncoder, modelIn, setEnvironment, SWIFTSHADER, tinyEncoder } from '../support/encoders.js';
import { commandLine, tempFolder, tempHome } from '../support/kinword.js';
import { PYTORCH, tinyModel } from '../support/language-models.js';
import { ANY_DEVICE, assertClose, passage } from '../support/models.js';

process.env.KINWORD_THREADS = '1';
process.env.VK_DRIVER_FILES = SWIFTSHADER;

/** The operators that ran on the CPU and took a tensor of floats. Those that only work out shapes and places have none. */
async function floatsOnCpu(source, feedsFor) {
  const folder = tempFolder();
  const profiled = { enableProfiling: true, profileFilePrefix: path.join(folder, 'profile') };
  const model = await loadModel(source, 'webgpu', profiled);
  await model.run(feedsFor(model.inputs)).finally(() => model.release());
  const events = JSON.parse(fs.readFileSync(path.join(folder, fs.readdirSync(folder)[0]), 'utf8'));
  const nodes = events.flatMap(({ args }) => (args?.provider ? args : []));
  assert.ok(nodes.some(({ provider }) => provider === 'WebGpuExecutionProvider'));
  const hasFloats = (node) => node.input_type_shape.some(({ float }) => float?.length);
  return nodes
    .filter((node) => node.provider === 'CPUExecutionProvider' && hasFloats(node))
    .map((node) => node.op_name);
}

const skip = !(CUDA_POSSIBLE && fs.existsSync(SWIFTSHADER)) && 'needs SwiftShader on Linux';

describe('WebGPU, on a software adapter', { skip }, () => {
  // Compiled shaders are shared for as long as any model is open.
  let held;
  before(async () => {
    const graph = new Graph();
    held = await loadModel({ graph: graph.finish(graph.node('Relu', [graph.input('x', [1])]), RESULT) }, 'webgpu');
  });
  after(() => held.release());

  test('an operator without a kernel is noticed', async () => {
    const graph = new Graph();
    const x = graph.node('Relu', [graph.input('x', [2, 2])]);
    const source = { graph: graph.finish(graph.node('Det', [x]), RESULT) };
    assert.deepEqual(await floatsOnCpu(source, () => ({ x: { data: new Float32Array(4), dims: [2, 2] } })), ['Det']);
  });

  const assertPlaced = async (model) => {
    const plan = planOf(model);
    const sentences = [7, 6, 4].map((length) => range(length).map((i) => 5 + i + length));
    assert.deepEqual(await floatsOnCpu(await plan.source('webgpu'), (inputs) => plan.probe(inputs, sentences)), []);
    plan.close();
  };

  for (const kind of ['bert', 'distilbert', 'xlm-roberta', 'onnx'])
    test(`${kind} runs wholly on the GPU, with PyTorch's answers`, async (t) => {
      setEnvironment(t, { KINWORD_DEVICE: 'webgpu', KINWORD_PRECISION: 'int8' });
      const model = await modelIn(tinyEncoder(kind));
      await assertPlaced(model);
      const encoder = await Encoder.open(model, ANY_DEVICE);
      assert.deepEqual([encoder.provider, encoder.precision], ['webgpu', 'float32']);
      const words = await encoder
        .embedSpans(ANSWERS.texts.map((text) => passage(...text)))
        .finally(() => encoder.close());
      assertClose(words.flat(), ANSWERS.words[kind] ?? ANSWERS.words.bert);
    });

  for (const kind of ['gpt2', 'lstm', 'transformer', 'transformer-xl'])
    test(`${kind} runs wholly on the GPU, with PyTorch's answers`, async (t) => {
      setEnvironment(t, { KINWORD_DEVICE: 'webgpu' });
      const model = await modelIn(tinyModel(kind));
      await assertPlaced(model);
      const causal = await CausalModel.open(model, ANY_DEVICE);
      const [{ words }] = await causal.read([PYTORCH.sentences[2].split(' ')]).finally(() => causal.release());
      const found = words.flat().map(({ surprisal }) => surprisal);
      assertClose([found], [PYTORCH[kind][2].slice(0, found.length)], 1e-3);
    });

  test('a slower GPU is refused once, and not tried again', async () => {
    const [model, used] = [await modelIn(tinyEncoder()), []];
    const choice = { avoid: [], cache: new Cache(tempHome()), using: async (device) => void used.push(device) };
    for (const expected of [['cpu', 'webgpu', 'cpu'], ['cpu']]) {
      await (await Encoder.open(model, choice)).close();
      assert.deepEqual(used.splice(0), expected);
    }
  });

  test('a GPU with wrong answers, or one that has crashed, is refused', async (t) => {
    setEnvironment(t, { KINWORD_DEVICE: 'webgpu' });
    const model = await modelIn(tinyEncoder());
    await assert.rejects(Encoder.open(model, { ...ANY_DEVICE, avoid: ['webgpu'] }), /webgpu.*Its driver crashed/);
    const cache = { read: () => ({ answer: new Float32Array(32) }) };
    await assert.rejects(Encoder.open(model, { ...ANY_DEVICE, cache }), /webgpu.*answers differ from the CPU/);
  });
});

test('batches are halved when memory runs out, and then the CPU takes over', async (t) => {
  await loadRuntime();
  const stub = { inputs: [], release: async () => {} };
  t.mock.method(DeviceCheck.prototype, 'load', async () => stub);
  const plan = { batchTokens: { cpu: 512, gpu: 8192 } };
  const attempt = async (room, device = 'webgpu') => {
    const [session, tried] = [new Session('model', plan, ANY_DEVICE, { device, model: stub }), []];
    await session.batch((_, tokens) => {
      tried.push(`${session.device} ${tokens}`);
      if (session.device === device && tokens > room) throw new RuntimeFailure('Failed to allocate memory');
    });
    return tried;
  };
  assert.deepEqual(await attempt(3000), ['webgpu 8192', 'webgpu 4096', 'webgpu 2048']);
  assert.deepEqual((await attempt(0)).slice(-2), ['webgpu 64', 'cpu 512']);
  assert.deepEqual(await attempt(300, 'cpu'), ['cpu 512', 'cpu 256']);
  await assert.rejects(attempt(0, 'cpu'), /too little free memory/);
  setEnvironment(t, { KINWORD_DEVICE: 'webgpu' });
  await assert.rejects(attempt(0), /asks for webgpu.*too little free memory.*Close other programs/);
});

test("the runtime's failures are put into words", () => {
  const reason = (device, message) => explainFailure(device, new Error(message)).reason;
  assert.match(reason('webgpu', 'Failed to get a WebGPU adapter: No supported adapters'), /found no GPU/);
  assert.match(reason('cuda', 'CUDA failure 35: CUDA driver version is insufficient'), /driver is too old/);
  assert.equal(reason('dml', '/onnxruntime_src/core/session.cc:129 failed'), 'It could not run this model.');
});

test('the command line accounts for every device, and fails if the one asked for is missing', async () => {
  const home = await homeWithEncoder();
  const kinword = (env) => commandLine({ home, env: { VK_DRIVER_FILES: path.join(home, 'none.json'), ...env } });
  const { provider, wordsPerSecond, devices } = kinword({ KINWORD_DEVICE: 'cpu' }).json('models', 'check');
  assert.deepEqual(devices.at(-1), { device: provider, wordsPerSecond, reason: '', cure: '' });
  assert.ok(wordsPerSecond > 0);
  if (CUDA_POSSIBLE) assert.match(devices[1].cure, /libvulkan1|mesa-vulkan-drivers/);
  assert.throws(() => kinword({ KINWORD_DEVICE: 'gpu' }).json('models', 'check'), /"gpu", which is not a device/);
  const missing = CUDA_POSSIBLE ? 'webgpu' : 'cuda';
  assert.throws(() => kinword({ KINWORD_DEVICE: missing }).json('models', 'check'), /cannot be used/);
});
