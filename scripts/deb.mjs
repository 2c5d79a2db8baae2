// Makes a .deb, with dpkg-deb, of the app that electron-builder has left unpacked in the folder given.
// electron-builder's own way needs a Ruby program that it downloads, and a home page.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import { root } from './bootstrap.mjs';

const dist = path.resolve(process.argv[2] ?? 'dist');
const tree = fs.mkdtempSync(path.join(dist, 'deb-'));

/** @param {string} name */
function place(name) {
  fs.mkdirSync(path.dirname(path.join(tree, name)), { recursive: true });
  return path.join(tree, name);
}

/** @param {string} name @param {string[]} lines */
const write = (name, ...lines) => fs.writeFileSync(place(name), `${lines.join('\n')}\n`);

try {
  const app = place('opt/Kinword');
  fs.cpSync(path.join(dist, 'linux-unpacked'), app, { recursive: true, verbatimSymlinks: true });
  fs.symlinkSync('/opt/Kinword/kinword', place('usr/bin/kinword'));
  fs.copyFileSync(path.join(root, 'packaging/icon.png'), place('usr/share/pixmaps/kinword.png'));
  fs.copyFileSync(path.join(root, 'LICENSE'), place('usr/share/doc/kinword/copyright'));
  write(
    'usr/share/applications/kinword.desktop',
    '[Desktop Entry]',
    'Type=Application',
    'Name=Kinword',
    `Comment=${manifest.description}`,
    'Exec=/opt/Kinword/kinword %f',
    'Icon=kinword',
    'StartupWMClass=Kinword',
    'MimeType=application/x-kinword;',
    'Categories=Science;Languages;',
  );
  write(
    'usr/share/mime/packages/kinword.xml',
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">',
    '  <mime-type type="application/x-kinword"><comment>Kinword project</comment><glob pattern="*.kinword"/></mime-type>',
    '</mime-info>',
  );
  write(
    'DEBIAN/control',
    'Package: kinword',
    `Version: ${manifest.version}`,
    'Architecture: amd64',
    `Maintainer: ${manifest.author}`,
    'Section: science',
    'Priority: optional',
    `Installed-Size: ${parseInt(execFileSync('du', ['-sk', tree], { encoding: 'utf8' }))}`,
    'Depends: libgtk-3-0t64 | libgtk-3-0, libasound2t64 | libasound2, libnss3, libgbm1, libxss1',
    `Description: ${manifest.description}`,
  );
  execFileSync('chmod', ['-R', 'u=rwX,go=rX', tree]);
  // Where users may not make namespaces, as on Ubuntu 24.04, Chromium's sandbox starts through this helper.
  fs.chmodSync(path.join(app, 'chrome-sandbox'), 0o4755);
  const deb = path.join(dist, `Kinword-${manifest.version}-linux-amd64.deb`);
  execFileSync('dpkg-deb', ['--root-owner-group', '-Zxz', '-z1', '--build', tree, deb], { stdio: 'inherit' });
} finally {
  fs.rmSync(tree, { recursive: true, force: true });
}
