import { Log, ELogModule, ELogAuthor } from 'engine/log';
import type { Services } from 'engine/services';
import { TravelTicket, TravelTuning } from './TravelTicket';

export class FastTravelDirector {
  private active: TravelTicket | null = null;

  constructor(private readonly s: Services) {}

  book(shrineId: number): void {
    if (!this.s.atlas.isDiscovered(shrineId)) {
      Log.Warn(ELogModule.Travel, ELogAuthor.DEV, 'Fast travel unavailable, shrine not discovered', ['shrine', shrineId]);
      return;
    }
    this.s.socket.post('travel.book', { shrineId });
    Log.Info(ELogModule.Travel, ELogAuthor.DEV, 'Asked server for fast travel', ['shrine', shrineId]); // is: teleport_requested
  }

  async depart(ticket: TravelTicket): Promise<void> {
    if (this.active) {
      Log.Warn(ELogModule.Travel, ELogAuthor.DEV, 'Fast travel already in progress, dropping duplicate push');
      return;
    }
    this.active = ticket;
    const departedAt = Date.now();
    Log.Info(ELogModule.Travel, ELogAuthor.DEV, 'Fast travel underway', ['ticket', ticket.id], ['cover', ticket.cover]); // is: teleport_started
    const watchdog = setInterval(() => {
      Log.Error(ELogModule.Travel, ELogAuthor.DEV, 'Fast travel looks stuck', ['ticket', ticket.id]); // is: stall_alarm
    }, TravelTuning.watchdogMs);

    try {
      this.s.input.suspend('travel');
      Log.Debug(ELogModule.Travel, ELogAuthor.DEV, 'Controls suspended');
      await this.s.covers.conceal(ticket);
      await this.s.landing.settle(ticket.destination);
      await this.s.handshake.announce(ticket.epoch);
      await this.s.covers.reveal();
      Log.Info(ELogModule.Travel, ELogAuthor.DEV, `Fast travel wrapped up in ${Date.now() - departedAt} ms`, ['ticket', ticket.id]); // is: teleport_finished
    } catch (err) {
      Log.Error(ELogModule.Travel, ELogAuthor.DEV, 'Fast travel ended with an exception', ['err', err]);
    } finally {
      clearInterval(watchdog);
      this.s.input.resume('travel');
      this.active = null;
    }
  }
}
