import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge, WindowEvent } from '#core/contract/bridge.ts';

const bridge: Bridge = {
  call: (name, input, id) => ipcRenderer.invoke('call', name, input, id),
  cancel: (id) => void ipcRenderer.invoke('cancel', id),
  pick: (request) => ipcRenderer.invoke('pick', request),
  // Only a file that the user really dropped has a path.
  dropped: (files) =>
    ipcRenderer.invoke('dropped', files.map((file) => webUtils.getPathForFile(file as File)).filter(Boolean)),
  recent: () => ipcRenderer.invoke('recent'),
  preferences: (changes) => ipcRenderer.invoke('preferences', changes),
  copy: (text) => void ipcRenderer.invoke('copy', text),
  copyDiagnostics: () => ipcRenderer.invoke('copyDiagnostics'),
  help: (page) => void ipcRenderer.invoke('help', page),
  logBug: (trace) => void ipcRenderer.invoke('logBug', trace).catch(() => undefined),
  readyToClose: () => void ipcRenderer.invoke('readyToClose'),
  listen(listener) {
    ipcRenderer.on('event', (_, event: WindowEvent) => listener(event));
    void ipcRenderer.invoke('ready');
  },
};

contextBridge.exposeInMainWorld('kinword', bridge);
