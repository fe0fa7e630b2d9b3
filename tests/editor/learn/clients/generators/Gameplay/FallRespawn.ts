import { Hero, Routine, WaitMs } from 'Framework/Runtime';
import { GameLog } from '../Diag/Channel';
import { MSG_FELL, MSG_RESPAWN_BEGIN, MSG_RESPAWN_END, MSG_RESPAWN_ORIGIN } from '../Diag/Messages';
import { EClaimant, Shutter } from '../Overlay/Shutter';

export function* FallRespawn(altitude: number, anchor: UE.Vector): Routine {
    GameLog.Caution(MSG_FELL, ['altitude', altitude]); // is: reborn_below_min_z
    if (anchor.IsZero()) {
        GameLog.Fault(MSG_RESPAWN_ORIGIN); // is: reborn_zero_point
        return;
    }
    GameLog.Note(MSG_RESPAWN_BEGIN, ['anchor', anchor.ToString()]); // is: reborn_started
    yield* Shutter.Claim(EClaimant.Respawn);
    Hero.Place(anchor);
    yield WaitMs(500);
    yield* Shutter.Waive(EClaimant.Respawn);
    GameLog.Note(MSG_RESPAWN_END); // is: reborn_finished
}
