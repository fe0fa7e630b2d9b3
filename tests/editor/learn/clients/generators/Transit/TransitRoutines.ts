import { Hero, Routine, Sectors, WaitMs } from 'Framework/Runtime';
import { TransitLog } from '../Diag/Channel';
import { TransitMsg } from '../Diag/Messages';
import { ProgressScreen } from '../Overlay/ProgressScreen';
import { Scrim } from '../Overlay/Scrim';
import { EClaimant, Shutter } from '../Overlay/Shutter';
import { Settle } from './SettleHandshake';

export interface ITransitOrder {
    Ticket: number;
    Where: UE.Vector;
    Metres: number;
    Soft: boolean;
    Fade: boolean;
}

const UpgradeBeyondMetres = 100;
let streaming = false;

export function* HardTransit(order: ITransitOrder): Routine {
    yield* order.Fade ? Shutter.Claim(EClaimant.Transit) : ProgressScreen.Present();
    yield* Carry(order);
    yield* order.Fade ? Shutter.Waive(EClaimant.Transit) : ProgressScreen.Withdraw();
}

export function* SoftTransit(order: ITransitOrder): Routine {
    if (order.Fade) Scrim.Apply();
    if (order.Metres > UpgradeBeyondMetres) {
        if (streaming) {
            TransitLog.Note(TransitMsg.UpgradeHeld);
        } else {
            TransitLog.Note(TransitMsg.Upgraded, ['metres', order.Metres]); // is: loading_promoted
            yield* ProgressScreen.Present();
            Scrim.Clear();
        }
    }
    yield* Carry(order);
    Scrim.Clear();
    yield* ProgressScreen.Withdraw();
}

function* Until(ready: () => boolean, what: string): Routine {
    for (let waited = 50; !ready(); waited += 50) {
        if (waited % 100000 === 0) TransitLog.Fault(TransitMsg.Overdue, ['on', what]); // is: stall_alarm
        yield WaitMs(50);
    }
}

function* Carry(order: ITransitOrder): Routine {
    Hero.Pinned = true;
    TransitLog.Note(TransitMsg.Pinned);
    Hero.Place(order.Where);
    streaming = true;
    TransitLog.Note(TransitMsg.SectorsWanted, ['around', order.Where.ToString()]);
    yield* Until(() => Sectors.Online(order.Where), 'sectors');
    streaming = false;
    TransitLog.Note(TransitMsg.SectorsIn);
    yield* Until(() => Sectors.FloorTest(order.Where), 'floor');
    TransitLog.Note(TransitMsg.Floor); // is: ground_confirmed
    yield* Settle(order.Ticket);
    Hero.Pinned = false;
    TransitLog.Note(TransitMsg.Unpinned);
}
