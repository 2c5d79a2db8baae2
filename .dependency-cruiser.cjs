const fs = require('node:fs');

/** Each folder of the engine that has handlers is a feature, and has the same name in the other layers. */
const FEATURES = fs
  .readdirSync(`${__dirname}/electron/engine`)
  .filter((name) => fs.existsSync(`${__dirname}/electron/engine/${name}/handlers.ts`))
  .join('|');
const FEATURE_HOMES = 'core|db|electron/engine|renderer/screens';
const INSIDE_A_FEATURE = `^(${FEATURE_HOMES})/(${FEATURES})/`;
const INDEX = `${INSIDE_A_FEATURE}index\\.ts$`;
const LISTS = ['^electron/engine/features\\.ts$', '^renderer/screens/index\\.ts$'];

const only = (name, from, to) => ({ name, severity: 'error', from, to });
const pkg = (name) => `node_modules/${name}/`;

module.exports = {
  forbidden: [
    only('no-circles', {}, { circular: true }),
    only(
      'features-meet-through-index',
      { path: `^(?:${FEATURE_HOMES}|core/contract|electron/cli/commands)/(${FEATURES})[/.]` },
      { path: INSIDE_A_FEATURE, pathNot: [`^(?:${FEATURE_HOMES})/$1/`, INDEX] },
    ),
    only(
      'shared-code-uses-index',
      { path: '^(core|db|native-models|electron|renderer)/', pathNot: [`/(${FEATURES})[/.]`, ...LISTS] },
      { path: INSIDE_A_FEATURE, pathNot: INDEX },
    ),
    only(
      'runtime-imports-no-feature',
      { path: '^electron/engine/(runtime|resources)/' },
      { path: `^electron/engine/(features\\.ts|(${FEATURES})/)` },
    ),
    only('core-imports-no-layer', { path: '^core/' }, { path: '^(db|native-models|electron|renderer)/' }),
    only('no-node-in-core-or-renderer', { path: '^(core|renderer)/' }, { dependencyTypes: ['core'] }),
    only('renderer-imports-core', { path: '^renderer/' }, { path: '^(db|native-models|electron)/' }),
    only('db-imports-core', { path: '^db/' }, { path: '^(native-models|electron|renderer)/' }),
    only('models-import-core', { path: '^native-models/' }, { path: '^(db|electron|renderer)/' }),
    only('electron-skips-renderer', { path: '^electron/' }, { path: '^renderer/' }),
    only('main-loads-no-add-on', { path: '^electron/(main|preload)/' }, { path: '^(db|native-models)/' }),
    only(
      'electron-in-shell-only',
      { pathNot: ['^(electron/(main|preload)|scripts|test)/', '^electron/engine/resources/network\\.ts$'] },
      { path: pkg('electron') },
    ),
    only('sqlite-in-db-only', { pathNot: '^(db|test)/' }, { path: pkg('(@types/)?better-sqlite3') }),
    only('onnx-in-models-only', { pathNot: '^native-models/' }, { path: pkg('onnxruntime-node') }),
    only('every-package-is-declared', {}, { dependencyTypes: ['npm-no-pkg', 'npm-unknown'] }),
    only('everything-resolves', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'svelte', 'default'] },
  },
};
