import { Log, ELogModule, ELogAuthor } from 'engine/log';
import type { Services } from 'engine/services';

export class VoidCatcher {
  constructor(private readonly s: Services) {}

  async onKillPlane(): Promise<void> {
    Log.Info(ELogModule.Avatar, ELogAuthor.DEV, 'Respawn after fall started'); // is: reborn_started
    await this.s.fader.hold('respawn');
    const checkpoint = this.s.avatar.lastCheckpoint;
    if (checkpoint.IsZero()) {
      Log.Error(ELogModule.Avatar, ELogAuthor.DEV, 'Respawn checkpoint is the world origin'); // is: reborn_zero_point
    }
    await this.s.avatar.reviveAt(checkpoint);
    this.s.fader.letGo('respawn');
    Log.Info(ELogModule.Avatar, ELogAuthor.DEV, 'Respawn after fall complete'); // is: reborn_finished
  }
}
