import { Coroutine, Routine, Wire } from 'Framework/Runtime';
import { TraceWire, TransitLog } from '../Diag/Channel';
import { TransitMsg } from '../Diag/Messages';
import { HardTransit, ITransitOrder, SoftTransit } from './TransitRoutines';

export class TransitSystem {
    public Book(station: number): void {
        TraceWire(TransitMsg.Booked, ['station', station]); // is: teleport_requested
        Wire.Ask(23707, { station }, (result: number) => {
            TraceWire(TransitMsg.BookingReply, ['result', result]); // is: teleport_answered
        });
    }

    public OnOrder(order: ITransitOrder): void {
        Coroutine.Start(this.Drive(order));
    }

    private *Drive(order: ITransitOrder): Routine {
        const began = Date.now();
        TransitLog.Note(TransitMsg.Embark, ['ticket', order.Ticket], ['metres', order.Metres]); // is: teleport_started
        const routine = order.Soft ? SoftTransit : HardTransit;
        TransitLog.Note(TransitMsg.Plan, ['soft', order.Soft], ['fade', order.Fade]);
        try {
            yield* routine(order);
        } catch (problem) {
            TransitLog.Fault(TransitMsg.Aborted, ['ticket', order.Ticket], ['problem', problem]);
            return;
        }
        TransitLog.Note(TransitMsg.Disembark, ['ticket', order.Ticket], ['elapsed', Date.now() - began]); // is: teleport_finished
    }
}
