import { sampleCampaign } from '../campaign/new-campaign.ts';
import { prepareDataFolder } from '../campaign/preferences.ts';
import { Workspace } from '../campaign/workspace.ts';
import { browserHost } from './browser-host.ts';
import { startServer } from './server.ts';
import { complain, say } from './terminal.ts';

export interface ServeOptions {
  port: number;
  data?: string;
  sample?: true;
  open: boolean;
}

export async function serve(options: ServeOptions) {
  const workspace = new Workspace(prepareDataFolder(options.data), browserHost);
  if (options.sample) workspace.resume(sampleCampaign(workspace.folder));
  else workspace.resume();
  process.once('exit', () => workspace.shut());

  const server = await startServer(workspace, options.port);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => server.stop());
  say([`Emberwatch is at ${server.address}`]);
  // The odds are counted while the browser starts.
  void workspace.screen;

  if (!options.open) return;
  const { default: open } = await import('open');
  await open(server.address).catch(() => complain('could not start a browser. Open the address yourself.'));
}
