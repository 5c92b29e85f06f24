import { contextBridge, ipcRenderer } from 'electron';
import type { Door, News } from '../../src-shared/contract/index.ts';
import { CALL, NEWS } from './channels.ts';

const door: Door = {
  call: (request) => ipcRenderer.invoke(CALL, request),
  // The event stays on this side, since it leads back to all of ipcRenderer.
  listen: (listener) => void ipcRenderer.on(NEWS, (_, news: News) => listener(news)),
};

contextBridge.exposeInMainWorld('emberwatch', door);
