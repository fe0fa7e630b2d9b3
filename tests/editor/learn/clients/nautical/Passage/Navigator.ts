import { ELogAuthor, ELogModule, Log, Net, Time } from '@core';
import { Captain } from '@game';
import { EPassageKind, IPassageOrder } from './PassageDefine';
import { CrossOpenWater, CrossUnderCover } from './Crossings';

/** Fast travel front door. The server has the last word on where the captain goes. */
export class Navigator {
    private static Underway?: IPassageOrder;

    public static async BookPassage(portId: number): Promise<void> {
        if (Captain.InBoardingAction) {
            Log.Warn(ELogModule.Passage, ELogAuthor.DEV, 'Cannot start fast travel during a boarding action');
            return;
        }
        Log.Info(ELogModule.Net, ELogAuthor.DEV, 'Asking the server for passage', ['port', portId]); // is: teleport_requested
        const reply = await Net.Call('FastTravelReq', { portId });
        Log.Info(ELogModule.Net, ELogAuthor.DEV, 'Passage request came back', ['port', portId], ['code', reply?.code]); // is: teleport_answered
    }

    public static async OnPassageNotify(order: IPassageOrder): Promise<void> {
        if (this.Underway) {
            Log.Warn(ELogModule.Passage, ELogAuthor.DEV, `Already underway, dropping passage ${order.Id}`);
            return;
        }
        this.Underway = order;
        const castOffAt = Time.Now;
        Log.Info(ELogModule.Passage, ELogAuthor.DEV, `Casting off: fast travel #${order.Id} underway`, // is: teleport_started
            ['kind', order.Kind], ['metres', order.Metres]);
        Captain.LockInput('Passage');
        Log.Info(ELogModule.Passage, ELogAuthor.DEV, 'Helm lashed, player input is off');
        try {
            await (order.Kind === EPassageKind.OpenWater ? CrossOpenWater(order) : CrossUnderCover(order));
        } catch (err) {
            Log.Error(ELogModule.Passage, ELogAuthor.DEV, `Fast travel #${order.Id} ran aground`, ['why', String(err)]);
            return;
        } finally {
            this.Underway = undefined;
            Captain.UnlockInput('Passage');
            Log.Info(ELogModule.Passage, ELogAuthor.DEV, 'Helm handed back to the player');
        }
        Log.Info(ELogModule.Passage, ELogAuthor.DEV, `Made port: fast travel #${order.Id} is over`, ['ms', Time.Now - castOffAt]); // is: teleport_finished
    }
}
