import { Log, ELogModule, ELogAuthor } from 'Core/Log';
import { Net, PlayerCar } from 'Core/Game';
import { EArrivalStyle, IRelocationOrder } from './RelocationTypes';
import { RollingArrival } from './RollingArrival';
import { CoveredArrival } from './CoveredArrival';

/** Moves the player's car across the island: festival sites, houses, start grids. */
export class RelocationDirector {
    private active?: IRelocationOrder;

    async fastTravelTo(siteId: number): Promise<void> {
        if (PlayerCar.inRace) {
            Log.Warn(ELogModule.Relocation, ELogAuthor.DEV, 'Fast travel is not available during a race', ['siteId', siteId]);
            return;
        }
        Log.Info(ELogModule.Relocation, ELogAuthor.DEV, 'Asking the server for a fast travel slot', ['siteId', siteId]); // is: teleport_requested
        const reply = await Net.call('FastTravelReq', { siteId });
        Log.Info(ELogModule.Relocation, ELogAuthor.DEV, 'Fast travel slot reply', ['siteId', siteId], ['code', reply.code]); // is: teleport_answered
    }

    async onRelocateNotify(order: IRelocationOrder): Promise<void> {
        if (this.active) {
            Log.Warn(ELogModule.Relocation, ELogAuthor.DEV, `Relocation #${order.ticket} ignored, another is still under way`);
            return;
        }
        this.active = order;
        const t0 = Date.now();
        Log.Info(ELogModule.Relocation, ELogAuthor.DEV, `Relocating car, ticket #${order.ticket}`, // is: teleport_started
            ['style', order.style], ['metres', order.metres]);
        PlayerCar.setControlsEnabled(false);
        Log.Debug(ELogModule.Vehicle, ELogAuthor.DEV, 'Handbrake forced on, driver input off');
        try {
            const arrival = order.style === EArrivalStyle.Rolling ? new RollingArrival() : new CoveredArrival();
            await arrival.run(order);
        } catch (err) {
            Log.Error(ELogModule.Relocation, ELogAuthor.DEV, 'Relocation abandoned: ' + String(err), ['ticket', order.ticket]);
            return;
        } finally {
            this.active = undefined;
            PlayerCar.setControlsEnabled(true);
            Log.Debug(ELogModule.Vehicle, ELogAuthor.DEV, 'Handbrake released, driver input on');
        }
        const elapsed = Date.now() - t0;
        Log.Info(ELogModule.Relocation, ELogAuthor.DEV, `Car delivered, ticket #${order.ticket} took ${elapsed} ms`); // is: teleport_finished
    }
}
