import { Log, ELogModule, ELogAuthor } from 'Core/Log';
import { UGameInstanceSubsystem, Rpc } from 'Engine/Shim';
import { GAckBackoff } from '../Redeploy/RedeployTypes';

export class UReadyBarrierSubsystem extends UGameInstanceSubsystem {
    private bTornDown = false;

    Deinitialize(): void
    {
        this.bTornDown = true;
    }

    async Signal(Ver: number): Promise<void>
    {
        for (let Try = 1; Try <= GAckBackoff.length; ++Try)
        {
            if (this.bTornDown)
            {
                Log.Info(ELogModule.Net, ELogAuthor.TBo, 'ClientLoaded cancel', ['ver', Ver]);
                return;
            }
            Log.Info(ELogModule.Net, ELogAuthor.TBo, `ClientLoaded tx ${Try}/5`, ['ver', Ver]); // is: load_done_sent
            const Ack = await Rpc.Call('ServerNotifyLoaded', Ver, GAckBackoff[Try - 1]);
            if (Ack !== undefined)
            {
                Log.Info(ELogModule.Net, ELogAuthor.TBo, 'ClientLoaded ack', ['ver', Ver], ['rc', Ack]); // is: load_done_answered
                return;
            }
            Log.Warn(ELogModule.Net, ELogAuthor.TBo, 'ClientLoaded no ack', ['sec', GAckBackoff[Try - 1]]);
        }
        Log.Error(ELogModule.Net, ELogAuthor.TBo, 'ClientLoaded max tries', ['ver', Ver]); // is: load_done_gave_up
    }
}
