import { ELogAuthor, ELogModule, Log, Wait } from '@core';
import { Captain } from '@game';
import { Deadlight } from '../Screen/Deadlight';

const LOCKER_Z = -20000;

export class ManOverboard {
    private static Busy = false;

    public static async Tick(): Promise<void> {
        if (this.Busy || Captain.Z > LOCKER_Z) return;
        this.Busy = true;
        Log.Warn(ELogModule.Rescue, ELogAuthor.DEV, 'Captain sank below the world floor', ['z', Captain.Z]); // is: reborn_below_min_z
        Log.Info(ELogModule.Rescue, ELogAuthor.DEV, 'Man overboard! Respawn begins'); // is: reborn_started
        await Deadlight.Shut('Overboard');
        let spot = Captain.LastDrySpot;
        if (spot.IsZero()) {
            Log.Error(ELogModule.Rescue, ELogAuthor.DEV, 'Last dry spot is the origin, using the home port'); // is: reborn_zero_point
            spot = Captain.HomePort;
        }
        Captain.Actor.TeleportTo(spot);
        await Wait(800);
        await Deadlight.Open('Overboard');
        Log.Info(ELogModule.Rescue, ELogAuthor.DEV, 'Captain hauled back aboard, respawn done'); // is: reborn_finished
        this.Busy = false;
    }
}
