import { Desk } from '../campaign/desk.ts';
import { sampleCampaign } from '../campaign/new-campaign.ts';
import { prepareDataFolder } from '../campaign/preferences.ts';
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
  const desk = new Desk(prepareDataFolder(options.data), browserHost);
  if (options.sample) desk.resume(sampleCampaign(desk.folder));
  else desk.resume();
  process.once('exit', () => desk.shut());

  const server = await startServer(desk, options.port);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => server.stop());
  say([`Emberwatch is at ${server.address}`]);

  if (!options.open) return;
  const { default: open } = await import('open');
  await open(server.address).catch(() => complain('could not start a browser. Open the address yourself.'));
}
