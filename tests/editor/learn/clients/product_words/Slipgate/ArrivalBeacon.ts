import { Log, ELogModule, ELogAuthor, Uplink, Clock } from 'Orion/Core';
import { SlipTuning } from './SlipTypes';

/** Tells the shard we have loaded, so the whole squad can resume together. */
export class ArrivalBeacon {
    private pending?: { cancel(): void };

    constructor() {
        Uplink.on('SameSceneLoadDoneRsp', (msg: { epoch: number }) => this.onEcho(msg.epoch));
    }

    public light(epoch: number): void {
        if (this.pending) {
            this.pending.cancel();
            Log.Warn(ELogModule.Uplink, ELogAuthor.DEV, 'Arrival beacon superseded by a newer slip');
        }
        this.pulse(epoch, 1);
    }

    private pulse(epoch: number, n: number): void {
        const ladder = SlipTuning.beaconBackoffMs;
        if (n > ladder.length) {
            this.pending = undefined;
            Log.Error(ELogModule.Uplink, ELogAuthor.DEV, 'Arrival beacon burned out with no echo', ['epoch', epoch]); // is: load_done_gave_up
            return;
        }
        Uplink.send('SameSceneLoadDoneReq', { serverMoveVersion: epoch });
        Log.Info(ELogModule.Uplink, ELogAuthor.DEV, `Arrival beacon pulse ${n}/${ladder.length}`, ['epoch', epoch]); // is: load_done_sent
        this.pending = Clock.after(ladder[n - 1], () => this.pulse(epoch, n + 1));
    }

    private onEcho(epoch: number): void {
        this.pending?.cancel();
        this.pending = undefined;
        Log.Info(ELogModule.Uplink, ELogAuthor.DEV, 'Shard echoed the arrival beacon', ['epoch', epoch]); // is: load_done_answered
    }
}
