import { Channel, uiLog } from './util';
const log = new Channel(ELogModule.Shop, 'Shop');
export class Storefront {
  open(): void {
    log.info('LoadingScreen show');
    log.info('begin');
    uiLog('black on sale');
    uiLog('mask up');
  }
}
