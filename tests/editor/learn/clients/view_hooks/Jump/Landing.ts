import * as UE from 'ue';
import { ELogAuthor, ELogModule, Log } from '../../Kernel/Log';
import { Hero, Terrain, Ticker } from '../../Kernel/Services';

export class Landing {
    static async touchDown(spot: UE.Vector): Promise<void> {
        const nag = Ticker.loop(100000, () => {
            Log.Error(ELogModule.Jump, ELogAuthor.DEV, '落脚点迟迟未就绪，仍在等待'); // is: stall_alarm
        });
        Hero.controllable = false;
        Log.Debug(ELogModule.Jump, ELogAuthor.DEV, '主角控制权收回');
        Hero.put(spot);
        Log.Info(ELogModule.Jump, ELogAuthor.DEV, '主角已放到目标点', ['spot', spot.ToString()]);
        const tiles = await Terrain.ready(spot);
        Log.Info(ELogModule.Jump, ELogAuthor.DEV, '周边地形就位', ['tiles', tiles]);
        while (!Terrain.solid(spot)) {
            await Ticker.sleep(50);
        }
        nag.stop();
        Log.Info(ELogModule.Jump, ELogAuthor.DEV, '落脚点可站立'); // is: ground_confirmed
        Hero.controllable = true;
        Log.Debug(ELogModule.Jump, ELogAuthor.DEV, '主角控制权交还');
    }
}
