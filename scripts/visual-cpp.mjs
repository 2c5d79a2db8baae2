// electron-builder runs this after packing. ONNX Runtime and tokenizers need the Visual C++ runtime, which a new
// Windows lacks. Windows looks for an add-on's libraries in the add-on's own folder, so a copy goes beside each.
import fs from 'node:fs';
import path from 'node:path';

const LIBRARY = /(?:msvcp|vcruntime)140\w*\.dll/gi;

/** @param {string} binary */
const librariesOf = (binary) =>
  (fs.readFileSync(binary, 'latin1').match(LIBRARY) ?? []).map((name) => name.toLowerCase());

/** @param {import('electron-builder').AfterPackContext} context */
export default function addVisualCpp({ electronPlatformName, appOutDir }) {
  if (electronPlatformName !== 'win32') return;
  const source = process.env['KINWORD_VC_RUNTIME'] ?? path.join(process.env['SystemRoot'] ?? '', 'System32');
  const unpacked = path.join(appOutDir, 'resources', 'app.asar.unpacked');
  const binaries = fs.globSync('**/*.{node,dll}', { cwd: unpacked }).map((name) => path.join(unpacked, name));
  // The list grows as it is read, since these libraries need one another.
  for (const binary of binaries)
    for (const name of librariesOf(binary)) {
      const [original, copy] = [path.join(source, name), path.join(path.dirname(binary), name)];
      if (fs.existsSync(copy)) continue;
      if (!fs.existsSync(original))
        throw new Error(`${original} is missing. Set KINWORD_VC_RUNTIME to a folder with the Visual C++ runtime.`);
      fs.copyFileSync(original, copy);
      binaries.push(copy);
    }
}
