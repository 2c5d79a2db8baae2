import type { Channel } from './job-protocol.ts';

/** As much of Electron's MessagePortMain as is used here, where Electron's own types are out of bounds. */
export interface Port {
  postMessage(message: unknown): void;
  on(event: 'message', listener: (event: { data: unknown; ports: Port[] }) => void): void;
  on(event: 'close', listener: () => void): void;
  start(): void;
}

/** The line to the main process, in a process that Electron has started. */
export const parentPort = (process as { parentPort?: unknown }).parentPort as Port | undefined;

export function channelOver(port: Port): Channel {
  return {
    post: (message) => port.postMessage(message),
    on(listener) {
      port.on('message', ({ data, ports }) => ports.length === 0 && listener(data));
      if (port !== parentPort) port.start();
    },
  };
}
