import { Log, ELogModule, ELogAuthor } from 'runtime/log';
import { avatar } from 'runtime/player';
import { dropBlack, holdBlack } from '../overlay/dip';
import { isJumping } from '../relocation/jump';

const WORLD_FLOOR = -20000; // constant: reborn.default_min_z_cm -20000
let recovering = false;

export async function checkFall(z: number): Promise<void> {
    if (z >= WORLD_FLOOR || recovering || isJumping()) return;
    recovering = true;
    Log.Warn(ELogModule.Player, ELogAuthor.DEV, `avatar at z=${z} is under the world floor`); // is: reborn_below_min_z
    const spot = avatar.lastSafeSpot();
    if (spot.isZero()) {
        Log.Error(ELogModule.Player, ELogAuthor.DEV, `recovery spot is the origin`); // is: reborn_zero_point
    }
    Log.Info(ELogModule.Player, ELogAuthor.DEV, `fall recovery started towards ${spot}`); // is: reborn_started
    await holdBlack('recovery');
    await avatar.respawn(spot);
    dropBlack('recovery');
    Log.Info(ELogModule.Player, ELogAuthor.DEV, `fall recovery completed`); // is: reborn_finished
    recovering = false;
}
