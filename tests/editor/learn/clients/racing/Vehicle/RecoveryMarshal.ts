import { Log, ELogModule, ELogAuthor } from 'Core/Log';
import { PlayerCar, Roads } from 'Core/Game';
import { shutter } from '../Screen/ShutterService';

const KILL_Z = -20000; // constant: reborn.default_min_z_cm -20000

export class RecoveryMarshal {
    private busy = false;

    async tick(): Promise<void> {
        const z = PlayerCar.position.z;
        if (this.busy || z >= KILL_Z) return;
        this.busy = true;
        Log.Warn(ELogModule.Vehicle, ELogAuthor.DEV, 'Car dropped below the kill plane', ['z', z]); // is: reborn_below_min_z
        Log.Info(ELogModule.Vehicle, ELogAuthor.DEV, 'Marshal recovery started'); // is: reborn_started
        await shutter.hold('recovery');
        let node = Roads.lastSafeNode();
        if (node.position.isZero()) {
            Log.Error(ELogModule.Vehicle, ELogAuthor.DEV, 'Last safe road node is the origin, using the festival site'); // is: reborn_zero_point
            node = Roads.festivalNode();
        }
        PlayerCar.place(node.position);
        await shutter.release('recovery');
        this.busy = false;
        Log.Info(ELogModule.Vehicle, ELogAuthor.DEV, 'Marshal recovery complete, car back on the road', ['node', node.id]); // is: reborn_finished
    }
}
