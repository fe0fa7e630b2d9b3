import { Log, ELogModule, ELogAuthor } from '@studio/logging';
import { Pawn, Terrain } from '@studio/platform';
import { Blackout } from '../overlays/Blackout';

export class FallRecovery {
    public constructor(private readonly blackout: Blackout) {}

    public async recover(z: number): Promise<void> {
        Log.Warn(ELogModule.Character, ELogAuthor.DEV, `The player dropped to height ${z}, which is beneath the floor of the world.`); // is: reborn_below_min_z
        const ledge = Pawn.lastLedge();
        if (ledge.isOrigin()) {
            Log.Error(ELogModule.Character, ELogAuthor.DEV, 'The remembered ledge is the world origin, which cannot be right.'); // is: reborn_zero_point
            return;
        }
        Log.Info(ELogModule.Character, ELogAuthor.DEV, 'We are bringing the fallen player back to the last ledge.'); // is: reborn_started
        await this.blackout.claim('fall recovery');
        Pawn.setLocation(ledge);
        await Terrain.streamAround(ledge);
        this.blackout.relinquish('fall recovery');
        Log.Info(ELogModule.Character, ELogAuthor.DEV, 'The player is back on their feet after the fall.'); // is: reborn_finished
    }
}
