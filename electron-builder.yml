appId: org.kinword.Kinword
productName: Kinword
copyright: Copyright © The Kinword authors, under the GNU GPL version 3 or later
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  buildResources: packaging
# The native packages ship Node-API binaries, which suit every Electron.
npmRebuild: false
afterPack: scripts/visual-cpp.mjs
electronLanguages: [en-US, en-GB, en]

files:
  - out/{main,preload,renderer}/**
  - resources/**
  - '!**/*.{map,d.ts,d.mts,d.cts}'
  - '!node_modules/**/*.png'
  - '!node_modules/better-sqlite3/{deps,src}/**'
  - '!node_modules/onnxruntime-node/bin/*/*/!(${arch})/**'
  - '!node_modules/{zod,commander,birpc,env-paths,cbor-x,cbor-extract,@cbor-extract,lru-cache}/**'
  - '!node_modules/@stdlib/**/{docs,include,src,dist}/**'
asarUnpack:
  - '**/*.node'
  - node_modules/onnxruntime-node/bin/**
extraResources:
  # Python cannot read inside the archive.
  - { from: training, to: training, filter: ['*.py', requirements.txt] }
  - { from: out/third-party-licences.txt, to: third-party-licences.txt }
  - { from: LICENSE, to: LICENSE.txt }

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  # Kinword keeps no cookies, and without a developer's signature a Mac would ask for the keychain at every start.
  enableCookieEncryption: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Setting fuses breaks Electron's signature, and Apple Silicon starts no program without one.
  resetAdHocDarwinSignature: true

fileAssociations:
  - { ext: kinword, name: Kinword project, mimeType: application/x-kinword, role: Editor }

# Each system is named in its own filters, because ${platform} is the system that builds. A list with nothing but
# exclusions would take in the whole checkout, so each begins with a file. scripts/deb.mjs makes the .deb.
linux:
  target: tar.gz
  category: Science;Languages
  files:
    - package.json
    - '!node_modules/better-sqlite3/prebuilds/!(linux-${arch}).node'
    - '!node_modules/onnxruntime-node/bin/*/!(linux)/**'
    - '!node_modules/tokenizers/tokenizers.!(linux-${arch}-gnu).node'
win:
  target: nsis
  files:
    - package.json
    - '!node_modules/better-sqlite3/prebuilds/!(win32-${arch}).node'
    - '!node_modules/onnxruntime-node/bin/*/!(win32)/**'
    - '!node_modules/tokenizers/tokenizers.!(win32-${arch}-msvc).node'
nsis:
  oneClick: false
  # A file association needs an install for all users.
  perMachine: true
mac:
  target: { target: dmg, arch: [arm64, x64] }
  category: public.app-category.education
  # This is what Electron needs. ONNX Runtime needs macOS 14 on Apple Silicon, and all else works without it.
  minimumSystemVersion: '13.0'
  files:
    - package.json
    - '!node_modules/better-sqlite3/prebuilds/!(darwin-${arch}).node'
    - '!node_modules/onnxruntime-node/bin/*/!(darwin)/**'
    - '!node_modules/tokenizers/tokenizers.!(darwin-${arch}).node'
