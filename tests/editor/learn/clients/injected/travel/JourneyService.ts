import { Clock, Gateway, Terrain, Traveller, injectable } from '@studio/runtime';
import { travelLog, wireLog } from '../diagnostics/Channel';
import { TravelText } from '../diagnostics/Messages';
import { CoverPolicy, Itinerary } from './CoverPolicy';
import { ReadinessBarrier } from './ReadinessBarrier';

@injectable()
export class JourneyService {
    private active = false;

    public constructor(
        private readonly policy: CoverPolicy,
        private readonly barrier: ReadinessBarrier,
        private readonly gateway: Gateway,
        private readonly terrain: Terrain,
        private readonly traveller: Traveller,
    ) {
        gateway.subscribe('Itinerary', (plan: Itinerary) => this.undertake(plan));
    }

    public async book(shrine: string): Promise<void> {
        wireLog.note(TravelText.Booked, { shrine }); // is: teleport_requested
        const reply = await this.gateway.request('BookTravel', { shrine });
        wireLog.note(TravelText.BookingResult, { status: reply?.status }); // is: teleport_answered
    }

    private async undertake(plan: Itinerary): Promise<void> {
        if (this.active) {
            travelLog.caution(TravelText.Busy, { ticket: plan.ticket });
            return;
        }
        this.active = true;
        const since = Clock.now();
        travelLog.note(TravelText.Departed, { ticket: plan.ticket, mode: plan.mode }); // is: teleport_started
        const pin = this.traveller.pin();
        try {
            const cover = this.policy.choose(plan);
            await cover.raise();
            await this.relocate(plan);
            await this.barrier.pass(plan.ticket);
            await cover.lower();
            travelLog.note(TravelText.Concluded, { ticket: plan.ticket, ms: Clock.now() - since }); // is: teleport_finished
        } catch (cause) {
            travelLog.fault(TravelText.Derailed, { ticket: plan.ticket, cause });
        } finally {
            pin.release();
            this.active = false;
        }
    }

    private async relocate(plan: Itinerary): Promise<void> {
        const watchdog = Clock.every(100_000, () => travelLog.fault(TravelText.Overdue, { ticket: plan.ticket })); // is: stall_alarm
        this.traveller.moveTo(plan.destination);
        travelLog.trace(TravelText.Relocated, { to: plan.destination });
        await this.terrain.streamAround(plan.destination);
        travelLog.trace(TravelText.SectorsIn);
        await Clock.until(() => this.terrain.hasFloor(plan.destination), 50);
        travelLog.trace(TravelText.FloorFound); // is: ground_confirmed
        watchdog.cancel();
    }
}
