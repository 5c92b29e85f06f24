import { BrowserWindow, ipcMain, screen } from 'electron';
import type { Desk } from '../campaign/desk.ts';
import { drawForPlayers, followForPlayers } from '../campaign/players.ts';
import { PLAYERS } from './channels.ts';
import { addressOf } from './scheme.ts';
import { GROUND, reloadAfterCrashes, WITH_DOOR } from './windows.ts';

const PLAYERS_PAGE = addressOf('players.html');

/** Fills the TV, if one is plugged in. */
function open(desk: Desk, gmWindow: BrowserWindow): BrowserWindow {
  const gmDisplay = screen.getDisplayMatching(gmWindow.getNormalBounds());
  const tv = screen.getAllDisplays().find(({ id }) => id !== gmDisplay.id);
  const window = new BrowserWindow({
    ...(tv?.workArea ?? { width: 1280, height: 720 }),
    title: 'Emberwatch for the players',
    backgroundColor: GROUND.dark,
    webPreferences: WITH_DOOR,
  });
  window.removeMenu();
  reloadAfterCrashes(window);
  const stop = followForPlayers(desk, (shown) => window.webContents.send(PLAYERS, shown));
  window.on('closed', stop);
  window.loadURL(PLAYERS_PAGE).catch(console.error);
  return window;
}

/** Returns a function that opens the players' window, or brings it forward. */
export function keepPlayersWindow(desk: Desk, gmWindow: () => BrowserWindow): () => void {
  let window: BrowserWindow | undefined;
  ipcMain.handle(PLAYERS, ({ sender, senderFrame }) =>
    window?.isDestroyed() === false && sender === window.webContents && senderFrame?.url === PLAYERS_PAGE
      ? drawForPlayers(desk)
      : null,
  );
  return () => {
    if (window && !window.isDestroyed()) window.focus();
    else window = open(desk, gmWindow());
  };
}
