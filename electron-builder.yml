appId: org.kinword.Kinword
productName: Kinword
copyright: Copyright © The Kinword authors, under the GNU GPL version 3 or later
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  buildResources: packaging
# The native packages ship Node-API binaries, which suit every Electron.
npmRebuild: false
electronLanguages: [en-US, en-GB, en]

files:
  - out/{main,preload,renderer}/**
  - resources/**
  - '!**/*.{map,png,d.ts,d.mts,d.cts}'
  - '!node_modules/better-sqlite3/{deps,src}/**'
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}).node'
  - '!node_modules/onnxruntime-node/bin/*/!(${platform})/**'
  - '!node_modules/onnxruntime-node/bin/*/*/!(${arch})/**'
  - '!node_modules/tokenizers/tokenizers.!(${platform}-${arch}|${platform}-${arch}-gnu|${platform}-${arch}-msvc).node'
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
  enableCookieEncryption: true
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false

fileAssociations:
  - { ext: kinword, name: Kinword project, mimeType: application/x-kinword, role: Editor }

linux:
  target: [tar.gz, deb]
  category: Science;Languages
  maintainer: The Kinword authors
  synopsis: Cognates, false friends and mutual intelligibility
win:
  target: nsis
nsis:
  oneClick: false
  # A file association needs an install for all users.
  perMachine: true
mac:
  target: dmg
  category: public.app-category.education
