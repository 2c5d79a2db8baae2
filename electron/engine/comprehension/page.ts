import { hash } from 'node:crypto';
import fs from 'node:fs';
import type { planExperiment } from '#core/comprehension/experiment/plan.ts';

const read = (url: string | URL) => fs.readFileSync(new URL(url), 'utf8').replaceAll('\r', '');

/** The experiment as one file. Its policy lets it run its own script and reach nothing. */
export function experimentPage(plan: ReturnType<typeof planExperiment>): string {
  const library = read(new URL('index.browser.min.js', import.meta.resolve('jspsych'))).replace(
    /^\/\/# sourceMappingURL=.*/m,
    '',
  );
  const script = `/* jsPsych: (c) Joshua R. de Leeuw and contributors, MIT licence */\n${library}\n${read(import.meta.resolve('#resources/experiment/runner.js'))}`;
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash('sha256', script, 'base64')}'`;
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Experiment</title>
<style>${read(import.meta.resolve('#resources/experiment/page.css'))}</style>
</head>
<body>
<script id="plan" type="application/json">${JSON.stringify(plan).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</body>
</html>
`;
}
