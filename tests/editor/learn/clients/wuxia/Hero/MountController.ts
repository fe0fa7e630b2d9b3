import { Hero, World } from '@jianghu/engine';
import { ELogAuthor, ELogModule, Log } from '../Core/Log';

export class MountController {
    public static async Summon(horseId: number): Promise<void> {
        if (World.Indoor) {
            Log.Warn(ELogModule.Hero, ELogAuthor.SY, '室内不可唤马');
            return;
        }
        const horse = await World.Spawn(horseId);
        Log.Debug(ELogModule.Hero, ELogAuthor.SY, '坐骑模型加载完毕', ['坐骑', horseId]);
        await horse.RunTo(Hero.Location);
        Log.Info(ELogModule.Hero, ELogAuthor.SY, '坐骑已到侠客身边', ['坐骑', horseId]);
    }
}
