const only = (name, from, to) => ({ name, severity: 'error', from, to });
const pkg = (name) => `node_modules/${name}/`;

module.exports = {
  forbidden: [
    only('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    only('core-imports-no-layer', { path: '^core/' }, { path: '^(db|native-models|electron|renderer)/' }),
    only('no-node-in-core-or-renderer', { path: '^(core|renderer)/' }, { dependencyTypes: ['core'] }),
    only('renderer-imports-core', { path: '^renderer/' }, { path: '^(db|native-models|electron)/' }),
    only('db-imports-core', { path: '^db/' }, { path: '^(native-models|electron|renderer)/' }),
    only('models-import-core', { path: '^native-models/' }, { path: '^(db|electron|renderer)/' }),
    only('electron-skips-renderer', { path: '^electron/' }, { path: '^renderer/' }),
    only('main-loads-no-add-on', { path: '^electron/(main|preload)/' }, { path: '^(db|native-models)/' }),
    only('electron-in-shell-only', { pathNot: '^(electron/(main|preload)|scripts|test)/' }, { path: pkg('electron') }),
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
