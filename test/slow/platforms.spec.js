// Packs the app for Windows and macOS on Linux. Their Electron is replaced by empty files, so nothing here is run:
// this checks what Kinword adds to Electron.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { listPackage } from '@electron/asar';
import { expect, test } from '@playwright/test';
import { build } from 'electron-builder';
import { root, tempFile, tempFolder } from '../support/kinword.js';

test.describe.configure({ timeout: 10 * 60_000 });
test.skip(process.platform !== 'linux', 'It needs GNU objdump and micromamba.');

const PLIST = '<?xml version="1.0"?><plist version="1.0"><dict></dict></plist>';
const HELPERS = ['', ' (Renderer)', ' (Plugin)', ' (GPU)'].map((kind) => `Electron Helper${kind}`);
const EMPTY_ELECTRON = {
  win: ['electron.exe', 'locales/en-US.pak'],
  mac: [
    ...['Info.plist', 'MacOS/Electron', 'Resources/en.lproj/locale'],
    'Frameworks/Electron Framework.framework/Versions/A/Resources/en.lproj/locale',
    ...HELPERS.flatMap((name) =>
      ['Info.plist', `MacOS/${name}`].map((file) => `Frameworks/${name}.app/Contents/${file}`),
    ),
  ].map((file) => `Electron.app/Contents/${file}`),
};

/** Packs the app and returns its resources folder. */
async function pack(system, arch) {
  const [electronDist, output] = [tempFolder(), tempFolder()];
  for (const name of EMPTY_ELECTRON[system]) {
    fs.mkdirSync(path.dirname(path.join(electronDist, name)), { recursive: true });
    fs.writeFileSync(path.join(electronDist, name), name.endsWith('.plist') ? PLIST : '');
  }
  execFileSync(process.execPath, ['scripts/licences.mjs'], { cwd: root });
  // Fuses, the archive's hash and icons are written into Electron's own files.
  const untouched = { electronFuses: null, disableAsarIntegrity: true, win: { signAndEditExecutable: false } };
  // electron-builder would download a program to make the Mac's icon.
  const config = { electronDist, directories: { output }, mac: { icon: tempFile('icon.icns', '') }, ...untouched };
  await build({ projectDir: root, [system]: [`dir:${arch}`], publish: 'never', config });
  return path.dirname(path.join(output, fs.globSync('**/app.asar', { cwd: output })[0]));
}

/** The native binaries of a packed app, by package. Every one that the archive lists must lie outside it. */
function binariesIn(resources) {
  const listed = listPackage(path.join(resources, 'app.asar'));
  expect(listed.filter((name) => /^\/[^/]+$/.test(name)).sort()).toEqual([
    '/node_modules',
    '/out',
    '/package.json',
    '/resources',
  ]);
  for (const name of ['espeak-ng.data', 'hunspell.wasm']) expect(listed.some((file) => file.endsWith(name))).toBe(true);
  const native = listed.filter((name) => /\.(node|dll|dylib|so[.\d]*)$/.test(name));
  const onDisk = (name) => path.join(resources, 'app.asar.unpacked', name);
  expect(native.filter((name) => !fs.existsSync(onDisk(name)))).toEqual([]);
  const addOns = native.filter((name) => name.endsWith('.node')).map((name) => name.split('/')[2]);
  return { addOns: addOns.sort(), files: native.map(onDisk) };
}

/** What Windows 10 itself brings. */
const SYSTEM_LIBRARY =
  /^(api-ms-win-.*|kernel32|ntdll|advapi32|ole32|oleaut32|crypt32|bcryptprimitives|winhttp|iphlpapi|setupapi|dbghelp|d3d12)\.dll$/;

test('the Windows folder has every add-on, and beside each the libraries that it needs', async () => {
  const runtime = path.join(tempFolder(), 'runtime');
  const fetching = ['create', '-yq', '-p', runtime, '--platform', 'win-64', '--no-deps', '-c', 'conda-forge'];
  if (!process.env.KINWORD_VC_RUNTIME) execFileSync('micromamba', [...fetching, 'vc14_runtime']);
  process.env.KINWORD_VC_RUNTIME ??= runtime;

  const { addOns, files } = binariesIn(await pack('win', 'x64'));
  expect(addOns).toEqual(['better-sqlite3', 'onnxruntime-node', 'tokenizers']);
  const needed = new Set(files);
  for (const file of needed) {
    const headers = execFileSync('objdump', ['-p', file], { encoding: 'utf8', maxBuffer: 2 ** 28 });
    expect(headers, file).toContain('file format pei-x86-64');
    for (const [, name] of headers.toLowerCase().matchAll(/dll name: (\S+)/g))
      if (!SYSTEM_LIBRARY.test(name)) {
        const beside = fs.readdirSync(path.dirname(file)).find((other) => other.toLowerCase() === name);
        expect(beside, `${name} beside ${file}`).toBeDefined();
        needed.add(path.join(path.dirname(file), beside));
      }
  }
  expect([...needed].map((file) => path.basename(file))).toEqual(
    expect.arrayContaining(['onnxruntime.dll', 'DirectML.dll', 'msvcp140.dll', 'vcruntime140_1.dll']),
  );
});

const MACH_O = { magic: 0xfeedfacf, cpu: { arm64: 0x100000c, x64: 0x1000007 }, loadLibrary: 0xc };

/** The processor that a Mach-O file is for, and the libraries that it cannot start without. */
function readMachO(file) {
  const bytes = fs.readFileSync(file);
  expect(bytes.readUInt32LE(0), file).toBe(MACH_O.magic);
  const libraries = [];
  for (let at = 32, left = bytes.readUInt32LE(16); left--; at += bytes.readUInt32LE(at + 4))
    if (bytes.readUInt32LE(at) === MACH_O.loadLibrary) {
      const start = at + bytes.readUInt32LE(at + 8);
      libraries.push(bytes.toString('utf8', start, bytes.indexOf(0, start)));
    }
  return { cpu: bytes.readUInt32LE(4), libraries };
}

for (const [arch, expected] of Object.entries({
  arm64: ['better-sqlite3', 'onnxruntime-node', 'tokenizers'],
  // ONNX Runtime has no build for Intel Macs.
  x64: ['better-sqlite3', 'tokenizers'],
}))
  test(`the macOS ${arch} folder has every add-on, and the libraries that it needs`, async () => {
    const resources = await pack('mac', arch);
    const { addOns, files } = binariesIn(resources);
    expect(addOns).toEqual(expected);
    for (const file of files) {
      const { cpu, libraries } = readMachO(file);
      expect(cpu, file).toBe(MACH_O.cpu[arch]);
      expect(libraries.length, file).toBeGreaterThan(0);
      for (const library of libraries.filter((name) => !/^\/(usr\/lib|System\/Library)\//.test(name)))
        expect(files).toContain(library.replace(/^@(rpath|loader_path)/, path.dirname(file)));
    }
    expect(fs.readFileSync(path.join(resources, '../Info.plist'), 'utf8')).toMatch(
      /LSMinimumSystemVersion<\/key>\s*<string>13/,
    );
  });
