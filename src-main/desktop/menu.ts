import { Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import { COMMAND_IDS, COMMANDS, type Command, type CommandId } from '../../src-shared/commands.ts';
import type { Desk } from '../campaign/desk.ts';

const SEPARATOR: Item = { type: 'separator' };
const CLIPBOARD: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];

/** A bare letter is left out: as an accelerator it could fire while the GM types a name. */
function acceleratorOf({ keys: [key] = [] }: Command): string | undefined {
  return key?.startsWith('$mod+')
    ? key.replace('$mod', 'CmdOrCtrl').replace(/.$/, (last) => last.toUpperCase())
    : undefined;
}

function template(desk: Desk, run: (id: CommandId) => void): Item[] {
  const { campaign, preferences } = desk.screen;
  const commands = (menu: Command['menu']) =>
    COMMAND_IDS.filter((id) => COMMANDS[id].menu === menu).map((id): Item => ({
      label: COMMANDS[id].label,
      enabled: COMMANDS[id].anywhere ?? campaign !== null,
      accelerator: acceleratorOf(COMMANDS[id]),
      // The page owns the keys, as it does in browser mode. The menu only shows them.
      registerAccelerator: false,
      click: () => run(id),
    }));
  const recent = preferences.recent.map(
    // A single ampersand would mark an access key.
    ({ name, path }): Item => ({ label: name.replaceAll('&', '&&'), click: () => desk.resume(path) }),
  );
  const mac = process.platform === 'darwin';
  return [
    ...(mac ? [{ role: 'appMenu' } as const] : []),
    {
      label: 'File',
      submenu: [
        ...commands('File'),
        SEPARATOR,
        { label: 'Recent campaigns', enabled: recent.length > 0, submenu: recent },
        { role: mac ? 'close' : 'quit' },
      ],
    },
    { label: 'Edit', submenu: [...commands('Edit'), SEPARATOR, ...CLIPBOARD] },
    { label: 'Camp', submenu: commands('Camp') },
    { label: 'View', submenu: [...commands('View'), SEPARATOR, { role: 'togglefullscreen' }] },
    ...(mac ? [{ role: 'windowMenu' } as const] : []),
    { role: 'help', submenu: commands('Help') },
  ];
}

/** Builds the menu bar, and again whenever another campaign is opened. */
export function keepMenus(desk: Desk, run: (id: CommandId) => void) {
  const build = () => Menu.setApplicationMenu(Menu.buildFromTemplate(template(desk, run)));
  let builtFor = desk.screen.campaign?.path;
  build();
  desk.onChange(() => {
    const path = desk.screen.campaign?.path;
    if (path !== builtFor) build();
    builtFor = path;
  });
}

export function addContextMenu(window: BrowserWindow) {
  window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    const items: Item[] = isEditable
      ? [{ role: 'undo' }, { role: 'redo' }, SEPARATOR, ...CLIPBOARD]
      : [{ role: 'copy' }];
    if (isEditable || selectionText) Menu.buildFromTemplate(items).popup({ window });
  });
}
