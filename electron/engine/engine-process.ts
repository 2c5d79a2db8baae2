// The entry point of the engine's utility process.
import { createBirpc } from 'birpc';
import { settle, unwrap } from '#core/errors.ts';
import { keepBugLog } from '../diagnostics.ts';
import { kinwordHome } from '../environment.ts';
import { FEATURES } from './features.ts';
import { Engine } from './runtime/engine.ts';
import type { Host } from './runtime/host.ts';
import { channelOver, parentPort, type Port } from './runtime/parent.ts';
import type { EngineCalls, MainCalls } from './runtime/protocol.ts';

if (!parentPort) throw new Error('Only Electron starts the engine this way.');
keepBugLog('engine');

const awaitedPorts = new Map<unknown, (port: Port) => void>();
let jobProcesses = 0;

parentPort.on('message', ({ data, ports: [port] }) => {
  if (port) awaitedPorts.get(data)?.(port);
  if (port) awaitedPorts.delete(data);
});

const host: Host = {
  interactive: true,
  emit: (event) => void main.emit.asEvent(event),
  async startJobProcess() {
    const number = ++jobProcesses;
    const port = new Promise<Port>((resolve) => awaitedPorts.set(number, resolve));
    const exited = main.runJobProcess(number);
    return { ...channelOver(await port), exited, kill: () => void main.killJobProcess(number) };
  },
  async printPdf(html, pdf, signal) {
    signal.addEventListener('abort', () => void main.stopPrinting(html));
    unwrap(await main.printPdf(html, pdf));
  },
};
const engine = new Engine(kinwordHome(), host, FEATURES);

const main = createBirpc<MainCalls, EngineCalls>(
  {
    call: (name, input, caller) => settle(() => engine.call(name, input, caller)),
    cancel: (id) => engine.cancel(id),
    close: () => engine.close(),
  },
  { ...channelOver(parentPort), timeout: -1 },
);
