import { ELogAuthor, ELogModule, Log, Net } from '@core';
import { HAIL_BACKOFF_MS } from './PassageDefine';

const HAIL = 'SceneLoadDone';

export class Signalman {
    private static Version = 0;

    public static async Hail(version: number): Promise<void> {
        this.Version = version;
        for (let i = 0; i < HAIL_BACKOFF_MS.length; i++) {
            if (this.Version !== version) {
                Log.Info(ELogModule.Net, ELogAuthor.DEV, `Belaying ${HAIL}, a newer passage took over`);
                return;
            }
            Log.Info(ELogModule.Net, ELogAuthor.DEV, `Hailing server with ${HAIL}`, ['version', version], ['try', i + 1]); // is: load_done_sent
            const reply = await Net.Call('SceneLoadDoneReq', { version }, HAIL_BACKOFF_MS[i]);
            if (reply) {
                Log.Info(ELogModule.Net, ELogAuthor.DEV, `Server returned our ${HAIL} hail`, ['version', version], ['code', reply.code]); // is: load_done_answered
                return;
            }
            Log.Warn(ELogModule.Net, ELogAuthor.DEV, `No answer to ${HAIL} in ${HAIL_BACKOFF_MS[i]} ms`);
        }
        Log.Error(ELogModule.Net, ELogAuthor.DEV, `Five ${HAIL} hails unanswered, striking the flag`); // is: load_done_gave_up
    }
}
