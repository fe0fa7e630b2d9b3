import { Log, ELogModule, ELogAuthor } from 'engine/log';
import type { Services } from 'engine/services';
import { TravelTuning } from './TravelTicket';

/** The server holds the whole party until every client has posted scene.loadDone. */
export class ArrivalHandshake {
  private timer?: ReturnType<typeof setTimeout>;
  private settle?: () => void;

  constructor(private readonly s: Services) {
    s.socket.on('scene.loadDone.reply', (msg) => this.onReply(msg.epoch));
  }

  announce(epoch: number): Promise<void> {
    return new Promise((resolve) => {
      this.settle = resolve;
      this.transmit(epoch, 1);
    });
  }

  private transmit(epoch: number, attempt: number): void {
    const wait = TravelTuning.readyBackoffMs[attempt - 1];
    if (wait === undefined) {
      Log.Error(ELogModule.Online, ELogAuthor.DEV, 'Server never confirmed load-done, carrying on alone', ['epoch', epoch]); // is: load_done_gave_up
      this.settle?.();
      return;
    }
    this.s.socket.post('scene.loadDone', { epoch });
    Log.Info(ELogModule.Online, ELogAuthor.DEV, 'Told server we finished loading', ['epoch', epoch], ['try', attempt]); // is: load_done_sent
    this.timer = setTimeout(() => this.transmit(epoch, attempt + 1), wait);
    Log.Debug(ELogModule.Online, ELogAuthor.DEV, 'Load-done resend timer armed', ['ms', wait]);
  }

  private onReply(epoch: number): void {
    if (!this.settle) {
      Log.Debug(ELogModule.Online, ELogAuthor.DEV, 'Discarding stale load-done reply', ['epoch', epoch]);
      return;
    }
    clearTimeout(this.timer);
    Log.Info(ELogModule.Online, ELogAuthor.DEV, 'Server confirmed our load-done', ['epoch', epoch]); // is: load_done_answered
    this.settle();
    this.settle = undefined;
  }
}
