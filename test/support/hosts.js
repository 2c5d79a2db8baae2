// Stand-ins on this computer for the services that an exported experiment talks to, written from their documentation.
import http from 'node:http';
import { json } from 'node:stream/consumers';
import { unzipSync } from 'fflate';

async function serve(answer) {
  const server = http.createServer(async (request, response) => {
    const {
      status = 200,
      type = 'text/html',
      body = '',
      headers,
    } = await answer(request, new URL(request.url, 'http://127.0.0.1'));
    response.writeHead(status, { 'Content-Type': `${type}; charset=utf-8`, ...headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => (server.closeAllConnections(), server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}

/** Prolific's completion page, which shows the code that it was given. */
export const startProlific = () =>
  serve((_, { searchParams }) => ({ body: `<p>Completed with the code ${searchParams.get('cc')}</p>` }));

/**
 * DataPipe's POST /api/data/ for one experiment with the default validation, which asks for a trial_type.
 * It never replaces a file. While `outage.on`, it fails.
 */
export async function startDataPipe(id) {
  const [files, outage] = [new Map(), { on: false }];
  const headers = { 'Access-Control-Allow-Origin': '*', 'Access-Control-Allow-Headers': 'Content-Type' };
  const reply = (status, body) => ({ status, headers, type: 'application/json', body: JSON.stringify(body) });
  const server = await serve(async (request, { pathname }) => {
    if (request.method === 'OPTIONS') return { status: 204, headers };
    if (request.method !== 'POST' || pathname !== '/api/data/') return { status: 404 };
    const { experimentID, filename, data } = await json(request);
    if (outage.on) return reply(500, { error: 'DATA_PERSIST_ERROR' });
    if (!experimentID || !filename || !data) return reply(400, { error: 'MISSING_PARAMETER' });
    if (experimentID !== id) return reply(400, { error: 'EXPERIMENT_NOT_FOUND' });
    if (!('trial_type' in JSON.parse(data))) return reply(400, { error: 'INVALID_DATA' });
    if (files.has(filename)) return reply(400, { error: 'FILE_EXISTS' });
    files.set(filename, data);
    return reply(201, { message: 'Success' });
  });
  return { ...server, files, outage };
}

/** The part of jatos.js that the page uses. Its requests are queued, and it is ready some time after the page is. */
const jatosScript = (parameters) => `
  let queue = Promise.resolve();
  const post = (path, body) => (queue = queue.then(() => fetch(path, { method: 'POST', body: JSON.stringify(body) })));
  window.jatos = {
    onLoad(ready) {
      setTimeout(() => {
        jatos.urlQueryParameters = ${JSON.stringify(parameters)};
        ready();
      }, 50);
    },
    submitResultData: (data) => post('resultData', data),
    endStudyAndRedirect: (url) => post('end', null).then(() => location.assign(url)),
  };`;

/**
 * JATOS with a study archive imported. The study link is /publix/code; it redirects, and hands its parameters on through
 * jatos.js alone. Each loading of the component begins a result of its own, and `submitResultData` replaces the last.
 */
export async function startJatos(archive) {
  const entries = unzipSync(archive);
  const { version, data } = JSON.parse(
    Buffer.from(entries[Object.keys(entries).find((name) => /^[^/]+\.jas$/.test(name))]),
  );
  const [component] = data.componentList;
  const ids = [data, component, data.batchList[0]].map(({ uuid }) => uuid);
  if (
    version !== '3' ||
    !data.title ||
    !component.title ||
    !ids.every((uuid) => /^\w{8}(-\w{4}){3}-\w{12}$/.test(uuid))
  )
    throw new Error('JATOS would refuse this archive.');
  const study = { results: [], finished: false, parameters: {} };
  const server = await serve(async (request, { pathname, searchParams }) => {
    const name = pathname.split('/').at(-1);
    if (name === 'code') {
      study.parameters = Object.fromEntries(searchParams);
      return { status: 302, headers: { Location: `/publix/run/${component.uuid}/start` } };
    }
    if (name === 'start' && (component.reloadable || !study.results.length)) {
      study.results.push('');
      return { body: entries[`${data.dirName}/${component.htmlFilePath}`] };
    }
    if (name === 'jatos.js') return { type: 'text/javascript', body: jatosScript(study.parameters) };
    if (name === 'resultData') study.results[study.results.length - 1] = await json(request);
    else if (name === 'end') study.finished = true;
    else return { status: 404 };
    return {};
  });
  return { ...server, study };
}
