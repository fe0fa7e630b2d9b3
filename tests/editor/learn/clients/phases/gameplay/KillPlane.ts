import { Log, ELogModule, ELogAuthor } from '~/diag';
import { avatar, delay, partition } from '~/services';
import { blackout } from '../overlay/Blackout';

export class KillPlane {
    async onCrossed(depth: number): Promise<void> {
        Log.Warn(ELogModule.Avatar, ELogAuthor.DEV, `Avatar dropped through the kill plane at z=${depth}`); // is: reborn_below_min_z
        let ledge = avatar.lastLedge;
        if (ledge.IsZero()) {
            Log.Error(ELogModule.Avatar, ELogAuthor.DEV, 'Last ledge is (0,0,0); using the region spawn'); // is: reborn_zero_point
            ledge = partition.regionSpawn;
        }
        Log.Info(ELogModule.Avatar, ELogAuthor.DEV, 'Fall recovery beginning'); // is: reborn_started
        const lease = blackout.acquire('recovery');
        await delay(600);
        avatar.setLocation(ledge);
        lease?.dispose();
        Log.Info(ELogModule.Avatar, ELogAuthor.DEV, 'Fall recovery complete'); // is: reborn_finished
    }
}
