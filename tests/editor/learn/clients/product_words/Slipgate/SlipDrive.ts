import { Log, ELogModule, ELogAuthor, Uplink, Operative, CVars } from 'Orion/Core';
import { SlipOrder, SlipProfile, SlipTuning } from './SlipTypes';
import { ExitSurvey } from './ExitSurvey';
import { ArrivalBeacon } from './ArrivalBeacon';
import { Eclipse } from '../Visor/Eclipse';
import { Starchart } from '../Visor/Starchart';
import { Shimmer } from '../Visor/Shimmer';

export class SlipDrive {
    public inTransit = false;

    constructor(
        private readonly eclipse: Eclipse,
        private readonly chart: Starchart,
        private readonly shimmer: Shimmer,
        private readonly survey: ExitSurvey,
        private readonly beacon: ArrivalBeacon,
    ) {}

    public async plot(gate: number): Promise<void> {
        Log.Info(ELogModule.Slip, ELogAuthor.DEV, 'Requesting slip clearance', ['gate', gate]); // is: teleport_requested
        const verdict = await Uplink.request('WorldTeleport', { gate });
        Log.Info(ELogModule.Slip, ELogAuthor.DEV, 'Clearance verdict received', ['code', verdict.code]); // is: teleport_answered
    }

    public async engage(order: SlipOrder): Promise<void> {
        if (this.inTransit) {
            Log.Warn(ELogModule.Slip, ELogAuthor.DEV, 'Slip order refused: drive is still hot', ['ticket', order.ticket]);
            return;
        }
        this.inTransit = true;
        Log.Info(ELogModule.Slip, ELogAuthor.DEV, `Slip #${order.ticket} engaged`, ['profile', SlipProfile[order.profile]], ['rangeM', order.rangeM]); // is: teleport_started
        Operative.setStasis(true);
        Log.Info(ELogModule.Slip, ELogAuthor.DEV, 'Operative held in stasis');
        try {
            await this.obscure(order);
            await this.survey.deliver(order.exit);
        } catch (fault) {
            Log.Error(ELogModule.Slip, ELogAuthor.DEV, `Slip #${order.ticket} collapsed`, ['fault', fault]);
            this.spinDown();
            return;
        }
        this.beacon.light(order.epoch);
        this.spinDown();
        Log.Info(ELogModule.Slip, ELogAuthor.DEV, `Slip #${order.ticket} resolved, operative on site`); // is: teleport_finished
    }

    private async obscure(order: SlipOrder): Promise<void> {
        const chartAllowed = order.profile !== SlipProfile.Dusk && !CVars.bool('slip.NoStarchart');
        switch (order.profile) {
            case SlipProfile.Glide:
                if (!chartAllowed) this.shimmer.weave();
                if (order.rangeM > SlipTuning.glideRangeM && !this.survey.paging) {
                    Log.Info(ELogModule.Slip, ELogAuthor.DEV, 'Glide is out of range; handing over to the Starchart', ['rangeM', order.rangeM]); // is: loading_promoted
                    await this.chart.project();
                    this.shimmer.dissolve();
                }
                break;
            default:
                await (chartAllowed ? this.chart.project() : this.eclipse.claim('Slip'));
        }
    }

    private spinDown(): void {
        this.shimmer.dissolve();
        this.chart.stow();
        this.eclipse.yieldClaim('Slip');
        Operative.setStasis(false);
        Log.Info(ELogModule.Slip, ELogAuthor.DEV, 'Stasis released');
        this.inTransit = false;
    }
}
