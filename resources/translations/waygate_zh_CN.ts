<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Cover</name>
    <message>
        <source>Black</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Loading</translation>
    </message>
    <message>
        <source>Seamless mask</source>
        <translation>无缝遮罩</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Author teleports, debug sessions and read client logs.</source>
        <translation>制作传送、调试会话、查看客户端日志。</translation>
    </message>
    <message>
        <source>A project&apos;s folder, logs (files, folders or archives), or a trace.</source>
        <translation>项目文件夹、日志（文件、文件夹或压缩包）或回放文件。</translation>
    </message>
    <message>
        <source>The editor needs a display, and there is none. The waygate command works without one.</source>
        <translation>编辑器需要图形显示环境，但当前没有。waygate 命令无需显示环境即可使用。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>环视</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>右键拖动</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Right button with W A S D Q E; Shift is faster</source>
        <translation>按住右键并按 W A S D Q E；按 Shift 加速</translation>
    </message>
    <message>
        <source>Set the flying speed</source>
        <translation>调整飞行速度</translation>
    </message>
    <message>
        <source>Right button with the wheel</source>
        <translation>按住右键并滚动滚轮</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Alt with a left drag</source>
        <translation>Alt + 左键拖动</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Middle drag</source>
        <translation>中键拖动</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Wheel, or Alt with a right drag</source>
        <translation>滚轮，或 Alt + 右键拖动</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Scrub</source>
        <translation>拖动播放头</translation>
    </message>
    <message>
        <source>Left drag</source>
        <translation>左键拖动</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom to an item</source>
        <translation>缩放到某一项</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Right or middle drag</source>
        <translation>右键或中键拖动</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>鼠标与按键</translation>
    </message>
    <message>
        <source>About Waygate</source>
        <translation>关于 Waygate</translation>
    </message>
    <message>
        <source>Waygate %1, on Qt %2

The editor, debugger and log desk for a game&apos;s teleport system.</source>
        <translation>Waygate %1，基于 Qt %2

游戏传送系统的编辑器、调试器和日志工作台。</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>制作</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Click, or drag a band; Ctrl adds</source>
        <translation>点击或框选；按住 Ctrl 加选</translation>
    </message>
    <message>
        <source>Select what lies behind</source>
        <translation>选择后面的对象</translation>
    </message>
    <message>
        <source>Click again</source>
        <translation>再次点击</translation>
    </message>
    <message>
        <source>Slide over the ground</source>
        <translation>贴地滑动</translation>
    </message>
    <message>
        <source>Drag a node, target or LookAt</source>
        <translation>拖动节点、目标点或 LookAt</translation>
    </message>
    <message>
        <source>Drag a copy</source>
        <translation>拖动复制</translation>
    </message>
    <message>
        <source>Alt with a drag of the gizmo</source>
        <translation>按住 Alt 拖动操纵器</translation>
    </message>
    <message>
        <source>Resize both sides</source>
        <translation>两侧同时调整大小</translation>
    </message>
    <message>
        <source>Shift during the drag</source>
        <translation>拖动时按住 Shift</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>取消拖动</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Place in the middle of the view</source>
        <translation>放在视野中央</translation>
    </message>
    <message>
        <source>1 to 6, then Enter</source>
        <translation>按 1 到 6，再按 Enter</translation>
    </message>
</context>
<context>
    <name>Insets</name>
    <message>
        <source>Transition level</source>
        <translation>过场关卡</translation>
    </message>
    <message>
        <source>Loading %1%</source>
        <translation>Loading %1%</translation>
    </message>
    <message>
        <source>Black, held by %1</source>
        <translation>黑屏，由 %1 持有</translation>
    </message>
    <message>
        <source>Seq%1 is playing</source>
        <translation>正在播放 Seq%1</translation>
    </message>
    <message>
        <source>Teleporting by the %1 flow: %2</source>
        <translation>正按%1流程传送：%2</translation>
    </message>
    <message>
        <source>Teleporting</source>
        <translation>传送中</translation>
    </message>
    <message>
        <source>%1 of 9 rays find ground</source>
        <translation>9 条射线中 %1 条命中地面</translation>
    </message>
    <message>
        <source>Being reborn from a fall</source>
        <translation>坠落重生中</translation>
    </message>
    <message>
        <source>Travelling to %1</source>
        <translation>正在切图到 %1</translation>
    </message>
    <message>
        <source>LoadDone is unanswered after send %1</source>
        <translation>LoadDone 已发 %1 次，尚无回包</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>已断线</translation>
    </message>
    <message>
        <source>Cells %1/%2</source>
        <translation>单元 %1/%2</translation>
    </message>
    <message>
        <source>Areas, top first</source>
        <translation>范围盒（栈顶在前）</translation>
    </message>
    <message>
        <source>%1&apos;s screen</source>
        <translation>%1 的画面</translation>
    </message>
</context>
<context>
    <name>LevelLayer</name>
    <message>
        <source>%1 is not drawn. %2</source>
        <translation>未绘制 %1。%2</translation>
    </message>
    <message>
        <source>A trace holds no meshes. Open its project to see them.</source>
        <translation>回放文件不含网格体。打开其项目即可看到。</translation>
    </message>
    <message>
        <source>Loading the geometry…</source>
        <translation>正在加载几何体…</translation>
    </message>
    <message>
        <source>Loading was cancelled, so geometry is missing and its levels are not checked. Choose View &gt; Load the Geometry Again.</source>
        <translation>加载已取消，因此缺少几何体，其所在关卡也未经检查。请选择“视图 &gt; 重新加载几何体”。</translation>
    </message>
</context>
<context>
    <name>ObjectWords</name>
    <message>
        <source>%1 × %2 × %3 m</source>
        <translation>%1 × %2 × %3 米</translation>
    </message>
    <message>
        <source>  and %1 more</source>
        <translation>  另有 %1 个</translation>
    </message>
    <message>
        <source>Interval: %1 ms</source>
        <translation>间隔：%1 毫秒</translation>
    </message>
    <message>
        <source>LookAt: %1, %2, %3</source>
        <translation>LookAt：%1, %2, %3</translation>
    </message>
    <message>
        <source>LookAt: none, so the facing is kept</source>
        <translation>LookAt：无，保持原朝向</translation>
    </message>
    <message>
        <source>%1 and %2 partly overlap, so the one that is entered last is on top.</source>
        <translation>%1 与 %2 部分重叠，后进入的那个位于栈顶。</translation>
    </message>
</context>
<context>
    <name>SessionLayer</name>
    <message>
        <source>%1, locked</source>
        <translation>%1，已锁定</translation>
    </message>
    <message>
        <source>Mirror of %1</source>
        <translation>%1 的镜像</translation>
    </message>
    <message>
        <source>In the pinned run</source>
        <translation>在固定的运行中</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>Safe point</source>
        <translation>安全点</translation>
    </message>
    <message>
        <source>The record gives no position up to this moment, so there is nobody to draw.</source>
        <translation>截至此刻，记录中没有任何坐标，因此无法绘制玩家。</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Born point</source>
        <translation>出生点</translation>
    </message>
</context>
<context>
    <name>StepMenus</name>
    <message>
        <source>&amp;Use Node</source>
        <translation>使用节点(&amp;U)</translation>
    </message>
    <message>
        <source>This level has no node</source>
        <translation>此关卡没有节点</translation>
    </message>
    <message>
        <source>&amp;Inject Fault</source>
        <translation>注入故障(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Lose the Next</source>
        <translation>丢弃下一条(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delay the Next by 3 s</source>
        <translation>下一条延迟 3 秒(&amp;D)</translation>
    </message>
    <message>
        <source>D&amp;ouble the Next</source>
        <translation>下一条重复一次(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Hang for 15 s</source>
        <translation>挂起 15 秒(&amp;H)</translation>
    </message>
    <message>
        <source>Hang for &amp;Good</source>
        <translation>永久挂起(&amp;G)</translation>
    </message>
    <message>
        <source>Cells Take 4 s to Load</source>
        <translation>单元加载耗时 4 秒</translation>
    </message>
    <message>
        <source>Refuse the Next Request</source>
        <translation>拒绝下一个请求</translation>
    </message>
    <message>
        <source>The Story Raises Black</source>
        <translation>剧情拉起黑屏</translation>
    </message>
    <message>
        <source>The Story Lowers Black</source>
        <translation>剧情撤掉黑屏</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断线</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>From %1, and not over when the record ends</source>
        <translation>从 %1 开始，记录结束时仍未结束</translation>
    </message>
    <message>
        <source>%1 to %2 (%3)</source>
        <translation>%1 至 %2（%3）</translation>
    </message>
    <message>
        <source>%1 items lie here. Zoom in to tell them apart.</source>
        <translation>此处有 %1 项，放大后可分辨。</translation>
    </message>
</context>
<context>
    <name>VerdictCounts</name>
    <message>
        <source>teleports</source>
        <translation>传送</translation>
    </message>
    <message>
        <source>LoadDone sent</source>
        <translation>已发送 LoadDone</translation>
    </message>
    <message>
        <source>LoadDone answered</source>
        <translation>LoadDone 已回包</translation>
    </message>
    <message>
        <source>ground confirmed</source>
        <translation>地面已确认</translation>
    </message>
    <message>
        <source>More lines matched: %1.</source>
        <translation>多匹配的行数：%1。</translation>
    </message>
    <message>
        <source>No verdict changes.</source>
        <translation>结论没有变化。</translation>
    </message>
</context>
<context>
    <name>Viewport</name>
    <message>
        <source>%1 m</source>
        <translation>%1 米</translation>
    </message>
</context>
<context>
    <name>address.empty_list</name>
    <message>
        <source>There is no &quot;{name}&quot;: the list is empty.</source>
        <translation>没有“{name}”：列表为空。</translation>
    </message>
</context>
<context>
    <name>address.no_key</name>
    <message>
        <source>The address names a whole object. Add one of its keys, such as &quot;{key}&quot;.</source>
        <translation>该地址指向整个对象。请加上它的某个键，例如“{key}”。</translation>
    </message>
</context>
<context>
    <name>address.unknown</name>
    <message>
        <source>There is no &quot;{name}&quot;. The nearest is &quot;{nearest}&quot;.</source>
        <translation>没有“{name}”。最接近的是“{nearest}”。</translation>
    </message>
</context>
<context>
    <name>advice.actor_not_kept</name>
    <message>
        <source>Move the actor to the persistent level, or take it off the keep list.</source>
        <translation>把该 Actor 移到持久关卡，或将其移出保留列表。</translation>
    </message>
</context>
<context>
    <name>advice.black_never_lifted</name>
    <message>
        <source>Find the way out of that system that does not close its black screen. The teleport is not the cause.</source>
        <translation>找出该系统中没有关闭黑屏的退出路径。原因不在传送。</translation>
    </message>
</context>
<context>
    <name>advice.black_over_loading</name>
    <message>
        <source>Have the owner of black take it down before the teleport, or as Loading opens.</source>
        <translation>让黑屏的持有者在传送前或 Loading 打开时撤掉黑屏。</translation>
    </message>
</context>
<context>
    <name>advice.completion_not_once</name>
    <message>
        <source>Keep each caller&apos;s completion apart, and call it once on every way out.</source>
        <translation>分别保存每个调用方的完成回调，并在每条退出路径上恰好调用一次。</translation>
    </message>
</context>
<context>
    <name>advice.connection_lost</name>
    <message>
        <source>Read the server&apos;s or the host&apos;s log at this time.</source>
        <translation>查看服务器或主控在此时刻的日志。</translation>
    </message>
</context>
<context>
    <name>advice.crashed</name>
    <message>
        <source>Attach the call stack after these lines, and the folder under Saved/Crashes, to the bug.</source>
        <translation>把这些行之后的调用栈，以及 Saved/Crashes 下的文件夹附到缺陷单上。</translation>
    </message>
</context>
<context>
    <name>advice.crashed.gpu</name>
    <message>
        <source>Note the GPU and its driver, and run again with -gpucrashdebugging to see which pass hung.</source>
        <translation>记下显卡和驱动版本，再加上 -gpucrashdebugging 运行，查看是哪个渲染阶段卡死。</translation>
    </message>
</context>
<context>
    <name>advice.engine.cheats</name>
    <message>
        <source>A console command has switched travel off. Start the game again.</source>
        <translation>某条控制台命令禁用了切图。请重新启动游戏。</translation>
    </message>
</context>
<context>
    <name>advice.engine.driver</name>
    <message>
        <source>This machine could not set up its net driver. Check the address, NetDriverDefinitions and the online subsystem.</source>
        <translation>本机无法建立网络驱动。请检查地址、NetDriverDefinitions 和在线子系统。</translation>
    </message>
</context>
<context>
    <name>advice.engine.listen</name>
    <message>
        <source>Check that no other program uses the port, and that the online subsystem has started.</source>
        <translation>确认没有其他程序占用该端口，并且在线子系统已启动。</translation>
    </message>
</context>
<context>
    <name>advice.engine.no_answer</name>
    <message>
        <source>Nobody answered. Check the address, the port and the firewall, and that the server is listening.</source>
        <translation>对方没有应答。请检查地址、端口和防火墙，并确认服务器正在监听。</translation>
    </message>
</context>
<context>
    <name>advice.engine.refused</name>
    <message>
        <source>The server closed the connection, or turned this player away. Its own log gives the reason at this time.</source>
        <translation>服务器关闭了连接，或拒绝了该玩家。原因见服务器日志的同一时刻。</translation>
    </message>
</context>
<context>
    <name>advice.engine.silence</name>
    <message>
        <source>The other machine fell silent. Look in its log for a crash, or for a load that blocked it for longer than the time-out.</source>
        <translation>对方不再发送数据。请在对方日志中查找崩溃，或阻塞时间超过超时时间的加载。</translation>
    </message>
</context>
<context>
    <name>advice.engine.url</name>
    <message>
        <source>Check the travel&apos;s URL: the map&apos;s full name, and its options.</source>
        <translation>检查切图的 URL：地图的完整名称及其选项。</translation>
    </message>
</context>
<context>
    <name>advice.engine.version</name>
    <message>
        <source>The two machines run different builds. Give both the same build and the same content.</source>
        <translation>两台机器运行的版本不同。请让双方使用相同的版本和相同的内容。</translation>
    </message>
</context>
<context>
    <name>advice.engine_breach</name>
    <message>
        <source>Start sequences on the next frame, read the avatar again before each, and let go of the transition level before it unloads.</source>
        <translation>推迟到下一帧再播序列，每次播放前重新读取角色外观，并在过场关卡卸载前释放对它的引用。</translation>
    </message>
</context>
<context>
    <name>advice.entity_applied_early</name>
    <message>
        <source>Hold each teleport&apos;s messages in a bucket of its own, and apply it only when that teleport and all earlier ones have ended.</source>
        <translation>把每次传送的协议缓存在各自的桶里，等该传送及之前的传送全部结束后再应用。</translation>
    </message>
</context>
<context>
    <name>advice.exposed_switch</name>
    <message>
        <source>Start the switch only once the cover is fully up, and keep it up until the ground is confirmed.</source>
        <translation>等遮挡完全盖住后再切换，并保持到地面确认为止。</translation>
    </message>
</context>
<context>
    <name>advice.guest_lost</name>
    <message>
        <source>Read that guest&apos;s log at this time.</source>
        <translation>查看该客机日志的同一时刻。</translation>
    </message>
</context>
<context>
    <name>advice.join_failed</name>
    <message>
        <source>Read the server&apos;s or the host&apos;s log at this time.</source>
        <translation>查看服务器或主控在此时刻的日志。</translation>
    </message>
</context>
<context>
    <name>advice.load_done_exhausted</name>
    <message>
        <source>Look for this serverMoveVersion in the server&apos;s log; in a party, read the slowest member&apos;s log first.</source>
        <translation>在服务器日志中查找此 serverMoveVersion；组队时先看最慢队员的日志。</translation>
    </message>
</context>
<context>
    <name>advice.load_done_missing</name>
    <message>
        <source>Send LoadDone at the end of every teleport, whatever its reason.</source>
        <translation>无论原因是什么，每次传送结束时都要发送 LoadDone。</translation>
    </message>
</context>
<context>
    <name>advice.load_done_retried</name>
    <message>
        <source>Once in a while this is harmless. If it is common, look at packet loss, the server&apos;s load and the slowest member&apos;s loading time.</source>
        <translation>偶尔出现无碍。若经常出现，请检查丢包、服务器负载和最慢队员的加载耗时。</translation>
    </message>
</context>
<context>
    <name>advice.loading_never_closed</name>
    <message>
        <source>Find what it still waits for. Lyra prints the reason on the line after the one that shows the screen.</source>
        <translation>查明它还在等待什么。Lyra 会在显示加载界面那一行的下一行打印原因。</translation>
    </message>
</context>
<context>
    <name>advice.long_wait</name>
    <message>
        <source>Look at what it waited for longest. The game&apos;s own alarm comes only after 100 s.</source>
        <translation>查看它等待最久的是什么。游戏自己的告警要到 100 秒后才出现。</translation>
    </message>
</context>
<context>
    <name>advice.mask_leak</name>
    <message>
        <source>Take the cover down on every way out, and give each caller its own completion.</source>
        <translation>在每条退出路径上撤掉遮挡，并为每个调用方单独保存完成回调。</translation>
    </message>
</context>
<context>
    <name>advice.out_of_step</name>
    <message>
        <source>Set load_done.hold to party, and have the server answer only once every member is ready.</source>
        <translation>把 load_done.hold 设为 party，并让服务器在全员就绪后才回包。</translation>
    </message>
</context>
<context>
    <name>advice.pawn_not_spawned</name>
    <message>
        <source>Check that the map has a PlayerStart with room for the pawn, or let the pawn spawn despite collisions.</source>
        <translation>确认地图中有 PlayerStart 且能容纳 Pawn，或允许 Pawn 在有碰撞时也生成。</translation>
    </message>
</context>
<context>
    <name>advice.player_not_handled</name>
    <message>
        <source>Read each guest&apos;s log at this time. The one that never finishes its travel is still loading, or lacks the map.</source>
        <translation>查看每台客机日志的同一时刻。始终没有完成切图的那台仍在加载，或缺少该地图。</translation>
    </message>
</context>
<context>
    <name>advice.reborn_at_born</name>
    <message>
        <source>Add a reborn area near the fall, so that a closer point is recorded, or move the server&apos;s point onto ground.</source>
        <translation>在坠落处附近添加重生范围盒以记录更近的点，或把服务器的复活点移到地面上。</translation>
    </message>
</context>
<context>
    <name>advice.reborn_at_origin</name>
    <message>
        <source>Treat a server position of all zeros as none, and use the recorded point.</source>
        <translation>把服务器下发的全零坐标视为没有坐标，改用记录点。</translation>
    </message>
</context>
<context>
    <name>advice.reborn_loop</name>
    <message>
        <source>Put the level&apos;s born point and the server&apos;s point on solid ground, outside every kill volume.</source>
        <translation>把关卡出生点和服务器的复活点放在实地上，并避开所有死亡区。</translation>
    </message>
</context>
<context>
    <name>advice.released_without_ground</name>
    <message>
        <source>Set ground_probe.release_after_tries to 0, and let nothing but the probe&apos;s success release the player.</source>
        <translation>把 ground_probe.release_after_tries 设为 0，只在贴地预检通过后才放行玩家。</translation>
    </message>
</context>
<context>
    <name>advice.rule_too_narrow</name>
    <message>
        <source>Use the wider prefix. Until then, nothing is concluded from the absence of that event.</source>
        <translation>改用更宽的前缀。在此之前，不会因缺少该事件而得出任何结论。</translation>
    </message>
</context>
<context>
    <name>advice.sequence_timeout</name>
    <message>
        <source>Find out why Seq3 does not start: its asset, its bindings, or the character that it is bound to.</source>
        <translation>查明 Seq3 为何没有开播：检查其资源、绑定以及所绑定的角色。</translation>
    </message>
</context>
<context>
    <name>advice.stuck</name>
    <message>
        <source>Run waygate check on the target, and move it to where all nine rays hit. If it passes there, find out why its cell does not load.</source>
        <translation>用 waygate check 检查目标点，并把它移到九条射线全部命中的位置。若检查已通过，请查明其所在单元为何加载不出来。</translation>
    </message>
</context>
<context>
    <name>advice.travel_failed</name>
    <message>
        <source>Check that the map&apos;s name is right and that it is cooked into this build.</source>
        <translation>确认地图名称正确，且已烘焙进此版本。</translation>
    </message>
</context>
<context>
    <name>advice.travel_refused</name>
    <message>
        <source>Wait for the travel under way to end. In the editor, run the players in separate processes or turn seamless travel off.</source>
        <translation>等待进行中的切图结束。在编辑器中，请让各玩家在独立进程中运行，或关闭无缝切换。</translation>
    </message>
</context>
<context>
    <name>advice.unfinished</name>
    <message>
        <source>If the record is whole, look into what it was waiting for. Otherwise get the rest of the log, or raise the scenario&apos;s duration_ms.</source>
        <translation>若记录完整，请排查它在等待什么；否则请取得剩余日志，或调大剧本的 duration_ms。</translation>
    </message>
</context>
<context>
    <name>advice.unmasked_streaming</name>
    <message>
        <source>Lower masks.promote_distance_m, or give this teleport enter: fade or a reason that asks for black.</source>
        <translation>调低 masks.promote_distance_m，或给这次传送设置 enter: fade 或一个要求黑屏的原因。</translation>
    </message>
</context>
<context>
    <name>advice.unreadable_log</name>
    <message>
        <source>Copy the file again, once the game has written or closed it.</source>
        <translation>等游戏写入或关闭该文件后，重新复制一次。</translation>
    </message>
</context>
<context>
    <name>advice.zero_server_point</name>
    <message>
        <source>Set the player&apos;s reborn point on the server before this rule can fire, or make the rule&apos;s location recorded.</source>
        <translation>在此规则可能触发之前，先在服务器上设置玩家的复活点，或把规则的 location 改为 recorded。</translation>
    </message>
</context>
<context>
    <name>author.accepted</name>
    <message>
        <source>{warning} Accepted: {why}</source>
        <translation>{warning} 已接受：{why}</translation>
    </message>
</context>
<context>
    <name>author.broken_file</name>
    <message>
        <source>{file}:{line}: {cause} The file is left untouched.</source>
        <translation>{file}:{line}: {cause}文件保持原样。</translation>
    </message>
</context>
<context>
    <name>author.choice</name>
    <message>
        <source>{name}</source>
        <translation>{name}</translation>
    </message>
</context>
<context>
    <name>author.choice_default</name>
    <message>
        <source>default ({name})</source>
        <translation>默认（{name}）</translation>
    </message>
</context>
<context>
    <name>author.choice_first_level</name>
    <message>
        <source>the first</source>
        <translation>第一个</translation>
    </message>
</context>
<context>
    <name>author.choice_kinds_reason</name>
    <message>
        <source>default for its kind</source>
        <translation>该类型的默认值</translation>
    </message>
</context>
<context>
    <name>author.choice_missing</name>
    <message>
        <source>{name} (missing)</source>
        <translation>{name}（缺失）</translation>
    </message>
</context>
<context>
    <name>author.choice_no_level</name>
    <message>
        <source>an empty world</source>
        <translation>空世界</translation>
    </message>
</context>
<context>
    <name>author.choice_own_level</name>
    <message>
        <source>the node&apos;s own</source>
        <translation>节点自身的</translation>
    </message>
</context>
<context>
    <name>author.delete</name>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>author.drag_copy</name>
    <message>
        <source>Drag a copy</source>
        <translation>拖动复制</translation>
    </message>
</context>
<context>
    <name>author.drop</name>
    <message>
        <source>Drop to the ground</source>
        <translation>落到地面</translation>
    </message>
</context>
<context>
    <name>author.duplicate</name>
    <message>
        <source>Duplicate</source>
        <translation>复制一份</translation>
    </message>
</context>
<context>
    <name>author.fall_born</name>
    <message>
        <source>Sent back to the born point</source>
        <translation>送回出生点</translation>
    </message>
</context>
<context>
    <name>author.fall_far</name>
    <message>
        <source>A long set-back</source>
        <translation>回退很远</translation>
    </message>
</context>
<context>
    <name>author.fall_fine</name>
    <message>
        <source>Reborn nearby</source>
        <translation>就近重生</translation>
    </message>
</context>
<context>
    <name>author.fall_loops</name>
    <message>
        <source>Loops for ever</source>
        <translation>无限循环</translation>
    </message>
</context>
<context>
    <name>author.fall_may_loop</name>
    <message>
        <source>May loop</source>
        <translation>可能循环</translation>
    </message>
</context>
<context>
    <name>author.falls_cancelled</name>
    <message>
        <source>The check of the falls was cancelled. It runs again after the next edit.</source>
        <translation>坠落检查已取消。下次编辑后会重新运行。</translation>
    </message>
</context>
<context>
    <name>author.fix_many</name>
    <message>
        <source>Fix {count} problems</source>
        <translation>修复 {count} 个问题</translation>
    </message>
</context>
<context>
    <name>author.good_spot</name>
    <message>
        <source>Move to the nearest good spot</source>
        <translation>移到最近的可用落点</translation>
    </message>
</context>
<context>
    <name>author.import</name>
    <message>
        <source>Import {id}</source>
        <translation>导入 {id}</translation>
    </message>
</context>
<context>
    <name>author.import_copy</name>
    <message>
        <source>{file} could not be copied into the project&apos;s meshes folder. {cause}</source>
        <translation>无法把 {file} 复制到项目的 meshes 文件夹。{cause}</translation>
    </message>
</context>
<context>
    <name>author.import_scattered</name>
    <message>
        <source>It names files outside its own folder, so it cannot be copied. Import it where it is.</source>
        <translation>它引用了所在文件夹之外的文件，无法复制。请在原位置导入。</translation>
    </message>
</context>
<context>
    <name>author.kind_actor</name>
    <message>
        <source>Actor</source>
        <translation>Actor</translation>
    </message>
</context>
<context>
    <name>author.kind_area</name>
    <message>
        <source>Reborn area</source>
        <translation>重生范围盒</translation>
    </message>
</context>
<context>
    <name>author.kind_geometry</name>
    <message>
        <source>Geometry</source>
        <translation>几何体</translation>
    </message>
</context>
<context>
    <name>author.kind_kill</name>
    <message>
        <source>Kill volume</source>
        <translation>死亡区</translation>
    </message>
</context>
<context>
    <name>author.kind_level</name>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>author.kind_node</name>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
</context>
<context>
    <name>author.leave_out</name>
    <message>
        <source>Leave out {name}</source>
        <translation>排除 {name}</translation>
    </message>
</context>
<context>
    <name>author.map_blocked</name>
    <message>
        <source>No room for the capsule</source>
        <translation>容不下胶囊体</translation>
    </message>
</context>
<context>
    <name>author.map_deadly</name>
    <message>
        <source>In a kill volume, or too low</source>
        <translation>在死亡区内，或位置过低</translation>
    </message>
</context>
<context>
    <name>author.map_falls</name>
    <message>
        <source>Fall map: point at an edge to see its reborn</source>
        <translation>坠落图：指向边缘可查看重生结果</translation>
    </message>
</context>
<context>
    <name>author.map_falls_cut</name>
    <message>
        <source>Fall map: cut short, since players reach more ground than the limit</source>
        <translation>坠落图：玩家可到达的地面超出上限，结果不完整</translation>
    </message>
</context>
<context>
    <name>author.map_good</name>
    <message>
        <source>A teleport can land</source>
        <translation>传送可落地</translation>
    </message>
</context>
<context>
    <name>author.map_landings</name>
    <message>
        <source>Landing map: the probe fails on {percent}% of this ground</source>
        <translation>落点图：{percent}% 的地面探测不通过</translation>
    </message>
</context>
<context>
    <name>author.map_nearest_edges</name>
    <message>
        <source>Only the {shown} edges nearest to the view&apos;s centre, of {count}</source>
        <translation>共 {count} 处边缘，仅显示离视图中心最近的 {shown} 处</translation>
    </message>
</context>
<context>
    <name>author.map_part</name>
    <message>
        <source>Only {width} × {depth} m around the view&apos;s centre, at {spacing} cm</source>
        <translation>仅显示视图中心周围 {width} × {depth} m，间距 {spacing} cm</translation>
    </message>
</context>
<context>
    <name>author.map_strands</name>
    <message>
        <source>The probe finds no ground</source>
        <translation>探测不到地面</translation>
    </message>
</context>
<context>
    <name>author.move</name>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
</context>
<context>
    <name>author.move_to_folder</name>
    <message>
        <source>Move to a folder</source>
        <translation>移到文件夹</translation>
    </message>
</context>
<context>
    <name>author.moved_by</name>
    <message>
        <source>Moved by {distance} cm</source>
        <translation>已移动 {distance} 厘米</translation>
    </message>
</context>
<context>
    <name>author.no_edge</name>
    <message>
        <source>There is no deadly edge within a straight run from there.</source>
        <translation>从该处直线跑动到不了任何致命边缘。</translation>
    </message>
</context>
<context>
    <name>author.no_entrance</name>
    <message>
        <source>This exit returns to where the player entered, but no working dungeon entrance leads to {level}.</source>
        <translation>此出口会返回玩家进入时的位置，但没有可用的副本入口通往 {level}。</translation>
    </message>
</context>
<context>
    <name>author.no_falls</name>
    <message>
        <source>Fall map: no deadly edge can be reached</source>
        <translation>坠落图：没有可到达的致命边缘</translation>
    </message>
</context>
<context>
    <name>author.no_floor</name>
    <message>
        <source>There is no ground below to drop to.</source>
        <translation>下方没有可落的地面。</translation>
    </message>
</context>
<context>
    <name>author.no_stand</name>
    <message>
        <source>No safe point can be recorded where {area} is on top.</source>
        <translation>在 {area} 位于栈顶的区域内无法记录安全点。</translation>
    </message>
</context>
<context>
    <name>author.no_target_level</name>
    <message>
        <source>The target&apos;s level {level} does not exist.</source>
        <translation>目标关卡 {level} 不存在。</translation>
    </message>
</context>
<context>
    <name>author.no_teleport</name>
    <message>
        <source>Using this node starts no teleport.</source>
        <translation>使用此节点不会发起传送。</translation>
    </message>
</context>
<context>
    <name>author.no_vector</name>
    <message>
        <source>The clipboard holds no position, such as (X=1,Y=2,Z=3) or BugItGo 1 2 3 0 90 0.</source>
        <translation>剪贴板中没有坐标，例如 (X=1,Y=2,Z=3) 或 BugItGo 1 2 3 0 90 0。</translation>
    </message>
</context>
<context>
    <name>author.not_a_number</name>
    <message>
        <source>&quot;{text}&quot; is neither a number nor a position.</source>
        <translation>“{text}”既不是数字也不是坐标。</translation>
    </message>
</context>
<context>
    <name>author.paste</name>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>author.paste_position</name>
    <message>
        <source>Paste a position</source>
        <translation>粘贴坐标</translation>
    </message>
</context>
<context>
    <name>author.place</name>
    <message>
        <source>Place {id}</source>
        <translation>放置 {id}</translation>
    </message>
</context>
<context>
    <name>author.place_node</name>
    <message>
        <source>Place {id}</source>
        <translation>放置 {id}</translation>
    </message>
</context>
<context>
    <name>author.resize</name>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
</context>
<context>
    <name>author.resized_to</name>
    <message>
        <source>{x} × {y} × {z} cm</source>
        <translation>{x} × {y} × {z} 厘米</translation>
    </message>
</context>
<context>
    <name>author.rule_recorded</name>
    <message>
        <source>{id}: the recorded point</source>
        <translation>{id}：记录点</translation>
    </message>
</context>
<context>
    <name>author.rule_server</name>
    <message>
        <source>{id}: the server&apos;s point</source>
        <translation>{id}：服务器的复活点</translation>
    </message>
</context>
<context>
    <name>author.search</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
</context>
<context>
    <name>author.set_many</name>
    <message>
        <source>Change {field} of {count} objects</source>
        <translation>修改 {count} 个对象的{field}</translation>
    </message>
</context>
<context>
    <name>author.turn</name>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
</context>
<context>
    <name>author.turned_by</name>
    <message>
        <source>Turned by {angle}°</source>
        <translation>已旋转 {angle}°</translation>
    </message>
</context>
<context>
    <name>blind.answer</name>
    <message>
        <source>It cannot tell whether the server answered LoadDone.</source>
        <translation>无法判断服务器是否回复了 LoadDone。</translation>
    </message>
</context>
<context>
    <name>blind.black</name>
    <message>
        <source>It cannot tell whether the black screen came down.</source>
        <translation>无法判断黑屏是否已撤掉。</translation>
    </message>
</context>
<context>
    <name>blind.browse</name>
    <message>
        <source>The engine began to open a map at {time}, and no line shows it loading. It cannot tell whether the player arrived.</source>
        <translation>引擎在 {time} 开始打开地图，但没有任何一行显示地图在加载，无法判断玩家是否到达。</translation>
    </message>
</context>
<context>
    <name>blind.callers</name>
    <message>
        <source>Requests overlap and name no caller, so it cannot tell whether each heard its result once.</source>
        <translation>多个请求相互重叠且没有写明调用方，无法判断每个请求是否恰好收到一次结果。</translation>
    </message>
</context>
<context>
    <name>blind.covers</name>
    <message>
        <source>It cannot tell how a teleport was covered.</source>
        <translation>无法判断传送用了哪种遮挡。</translation>
    </message>
</context>
<context>
    <name>blind.end</name>
    <message>
        <source>It cannot tell whether or when a teleport ended.</source>
        <translation>无法判断传送是否结束、何时结束。</translation>
    </message>
</context>
<context>
    <name>blind.filtered</name>
    <message>
        <source>The serial numbers of its lines have gaps, so lines were filtered out, cut off or not matched. It cannot tell what they said.</source>
        <translation>日志行的序号不连续，说明有些行被过滤、被截掉或没有被匹配。无法知道这些行的内容。</translation>
    </message>
</context>
<context>
    <name>blind.ground</name>
    <message>
        <source>It cannot tell whether a player was let go without ground.</source>
        <translation>无法判断玩家是否在没有地面时被放行。</translation>
    </message>
</context>
<context>
    <name>blind.hard_end</name>
    <message>
        <source>It cannot tell how a hard travel ended. The engine&apos;s line &quot;Took … seconds to LoadMap&quot; would tell.</source>
        <translation>无法判断某次非无缝切换如何结束。引擎的“Took … seconds to LoadMap”一行可以说明。</translation>
    </message>
</context>
<context>
    <name>blind.join</name>
    <message>
        <source>It ends while a join that began at {time} is pending, so it cannot tell whether the player got in.</source>
        <translation>记录结束时，{time} 开始的加入仍在等待，无法判断玩家是否成功加入。</translation>
    </message>
</context>
<context>
    <name>blind.load_done</name>
    <message>
        <source>It cannot tell whether LoadDone was sent.</source>
        <translation>无法判断是否发送了 LoadDone。</translation>
    </message>
</context>
<context>
    <name>blind.load_done_owed</name>
    <message>
        <source>A teleport shows no LoadDone, but some of its lines are missing. It cannot tell whether one was owed.</source>
        <translation>有一次传送没有 LoadDone，但它的部分日志行缺失，无法判断它是否应当发送。</translation>
    </message>
</context>
<context>
    <name>blind.loading</name>
    <message>
        <source>It cannot tell whether the Loading screen came down.</source>
        <translation>无法判断 Loading 界面是否已关闭。</translation>
    </message>
</context>
<context>
    <name>blind.locked</name>
    <message>
        <source>It ends with the player locked, since {time}, and cannot tell whether the player was let go.</source>
        <translation>记录结束时玩家仍被锁定（自 {time} 起），无法判断之后是否解锁。</translation>
    </message>
</context>
<context>
    <name>blind.loop</name>
    <message>
        <source>It cannot tell a loop of reborns from several separate falls.</source>
        <translation>无法区分重生循环与多次独立的坠落。</translation>
    </message>
</context>
<context>
    <name>blind.lost_events</name>
    <message>
        <source>Events were dropped on the live link, first at {time}. It cannot tell what happened there.</source>
        <translation>实时连接上有事件被丢弃，最早在 {time}。无法判断那里发生了什么。</translation>
    </message>
</context>
<context>
    <name>blind.lost_line</name>
    <message>
        <source>Lines on the live link were no events, and were skipped, first at {time}.</source>
        <translation>实时连接上有些行不是事件，已被跳过，最早在 {time}。</translation>
    </message>
</context>
<context>
    <name>blind.never_down</name>
    <message>
        <source>It ends with {cover} still up, since {time}. No line ever takes such a cover down, so it cannot tell whether this one stayed.</source>
        <translation>记录结束时{cover}仍在显示（自 {time} 起）。没有任何一行关闭过这种遮罩，因此无法判断它是否一直未关。</translation>
    </message>
</context>
<context>
    <name>blind.no_black</name>
    <message>
        <source>No line shows a black screen going up, so it cannot tell whether one was left up.</source>
        <translation>没有任何一行显示黑屏打开，因此无法判断是否有黑屏未关。</translation>
    </message>
</context>
<context>
    <name>blind.no_farewell</name>
    <message>
        <source>The connection ended without record_ended, so the game&apos;s last events may be lost.</source>
        <translation>连接结束前没有收到 record_ended，游戏最后的事件可能已丢失。</translation>
    </message>
</context>
<context>
    <name>blind.not_handled</name>
    <message>
        <source>The log stays on that map too briefly to tell whether the others would have come.</source>
        <translation>日志在该地图上停留的时间太短，无法判断其他玩家是否会到达。</translation>
    </message>
</context>
<context>
    <name>blind.owner</name>
    <message>
        <source>It cannot tell whether the black screen of &quot;{owner}&quot; is the teleport&apos;s own. If it is, map that name to teleport under the rule&apos;s owners.</source>
        <translation>无法判断“{owner}”的黑屏是否属于传送本身。如果是，请在规则的 owners 下把该名称映射为 teleport。</translation>
    </message>
</context>
<context>
    <name>blind.party</name>
    <message>
        <source>It cannot tell whether the party kept in step: that needs the record of {player} too.</source>
        <translation>无法判断队伍是否同步：还需要 {player} 的记录。</translation>
    </message>
</context>
<context>
    <name>blind.party_clocks</name>
    <message>
        <source>It seems to go on before {player} was ready, but the logs share too few moments to compare their clocks. Give the true offset to judge that.</source>
        <translation>该玩家似乎在 {player} 就绪之前就继续了，但各日志的共同时刻太少，无法比较时钟。请给出真实的时钟偏移再判断。</translation>
    </message>
</context>
<context>
    <name>blind.party_notice</name>
    <message>
        <source>The server let it go on before {player} was ready. It cannot tell whether the server had sent {player} a newer notice that was lost.</source>
        <translation>服务器在 {player} 就绪之前就让该玩家继续了。无法判断服务器是否向 {player} 发过更新的通知而该通知丢失了。</translation>
    </message>
</context>
<context>
    <name>blind.reborn</name>
    <message>
        <source>It cannot tell whether or where a reborn ended.</source>
        <translation>无法判断坠落重生是否结束、落在何处。</translation>
    </message>
</context>
<context>
    <name>blind.request</name>
    <message>
        <source>A request has no later line, so it cannot tell whether the player was teleported, refused or kept waiting.</source>
        <translation>某个请求之后没有相关的行，无法判断玩家是被传送、被拒绝还是一直在等待。</translation>
    </message>
</context>
<context>
    <name>blind.result</name>
    <message>
        <source>It ends before a request&apos;s time-out, so it cannot tell whether that request heard its result.</source>
        <translation>记录在一个请求超时之前就结束了，无法判断该请求是否收到结果。</translation>
    </message>
</context>
<context>
    <name>blind.seamless</name>
    <message>
        <source>It cannot tell whether the seamless mask came down.</source>
        <translation>无法判断无缝遮罩是否已撤掉。</translation>
    </message>
</context>
<context>
    <name>blind.seamless_end</name>
    <message>
        <source>It cannot tell how a seamless travel ended. The engine&apos;s line &quot;SeamlessTravel finished&quot; would tell.</source>
        <translation>无法判断某次无缝切换如何结束。引擎的“SeamlessTravel finished”一行可以说明。</translation>
    </message>
</context>
<context>
    <name>blind.start</name>
    <message>
        <source>It cannot tell when a teleport started, and may miss those that the server began.</source>
        <translation>无法判断传送何时开始，且可能漏掉服务器发起的传送。</translation>
    </message>
</context>
<context>
    <name>blind.still_up</name>
    <message>
        <source>It ends with {cover} still up, since {time}. Its lines do not tell whether it stayed up.</source>
        <translation>记录结束时{cover}仍在显示（自 {time} 起）。日志无法说明它之后是否一直未关。</translation>
    </message>
</context>
<context>
    <name>blind.switch</name>
    <message>
        <source>No line shows a cover as the world switched at {time}. It cannot tell whether one was up.</source>
        <translation>{time} 切换世界时，没有任何一行显示有遮罩，无法判断当时是否有遮罩。</translation>
    </message>
</context>
<context>
    <name>blind.taken_over</name>
    <message>
        <source>The player saw {cover} after a teleport&apos;s last line at {time}. It cannot tell a leak from a newer teleport that took the cover over.</source>
        <translation>在 {time} 传送的最后一行之后，玩家仍看到{cover}。无法判断这是遮罩泄漏，还是更新的传送接管了该遮罩。</translation>
    </message>
</context>
<context>
    <name>blind.teleports</name>
    <message>
        <source>No line is known as a teleport&apos;s: there was none, the game words it differently, or its log category is switched off.</source>
        <translation>没有识别出任何传送日志：可能没有发生传送、游戏的文案不同，或其日志类别已关闭。</translation>
    </message>
</context>
<context>
    <name>blind.travel</name>
    <message>
        <source>No map travel shows either, which needs the engine&apos;s LogLoad and LogWorld categories at the verbosity Log.</source>
        <translation>也没有切图记录，这需要引擎的 LogLoad 和 LogWorld 类别达到 Log 级别。</translation>
    </message>
</context>
<context>
    <name>blind.unbroken_reborns</name>
    <message>
        <source>Reborns follow one another with no pause at {time}, though the player touches ground. It cannot tell whether the player could move between them.</source>
        <translation>在 {time}，重生接连发生，中间没有间隔，但玩家每次都已着地。无法判断玩家在两次重生之间能否移动。</translation>
    </message>
</context>
<context>
    <name>blind.uncovered</name>
    <message>
        <source>A cover came down at {time}, before the ground was confirmed. It cannot tell whether another was still up.</source>
        <translation>有遮罩在 {time} 关闭，当时地面尚未就绪。无法判断是否还有其他遮罩在显示。</translation>
    </message>
</context>
<context>
    <name>blind.unpaired</name>
    <message>
        <source>Black goes up more often than it comes down, and the lines name no owner. It cannot tell whether one was left up.</source>
        <translation>黑屏打开的次数多于关闭的次数，且日志行没有写明所有者。无法判断是否有黑屏未关。</translation>
    </message>
</context>
<context>
    <name>blind.unproven</name>
    <message>
        <source>Some kinds of line never occur. It cannot tell whether they were switched off, so their absence is no error.</source>
        <translation>有几种日志行从未出现。无法判断它们是否被关闭了输出，因此缺少它们不算错误。</translation>
    </message>
</context>
<context>
    <name>blind.whose_black</name>
    <message>
        <source>The black screen from {time} outlasts its episode, but its lines name no owner. It may be a leak, or another system&apos;s.</source>
        <translation>{time} 打开的黑屏持续到片段结束之后，但日志行没有写明所有者。它可能是泄漏，也可能属于其他系统。</translation>
    </message>
</context>
<context>
    <name>cell.grouped_list</name>
    <message>
        <source>{key} is &quot;{value}&quot;, where a comma could group digits or part two numbers. Write it with no digit grouping.</source>
        <translation>{key} 是“{value}”，其中的逗号既可能是千位分隔，也可能分隔两个数。请不要使用千位分隔。</translation>
    </message>
</context>
<context>
    <name>cell.rounded</name>
    <message>
        <source>The spreadsheet has rounded {key} to {value}. Format the column as text, and type it again.</source>
        <translation>表格软件已把 {key} 舍入为 {value}。请把该列设为文本格式后重新输入。</translation>
    </message>
</context>
<context>
    <name>cell.two_readings</name>
    <message>
        <source>{key} is &quot;{value}&quot;, which could mean {one} or {other}. Write it with no digit grouping, or with another number of decimals.</source>
        <translation>{key} 为“{value}”，既可理解为 {one}，也可理解为 {other}。请去掉千位分隔符，或改变小数位数。</translation>
    </message>
</context>
<context>
    <name>check.accepted_error</name>
    <message>
        <source>The entry for {name} names an error, and an error cannot be accepted.</source>
        <translation>{name} 的条目指向一个错误，而错误不能被接受。</translation>
    </message>
</context>
<context>
    <name>check.area_coarse</name>
    <message>
        <source>This area is too large to search closely, so a small place in it that records a safe point may have been missed.</source>
        <translation>这个区域太大，无法细查，因此可能漏掉了其中能记录安全点的小块地面。</translation>
    </message>
</context>
<context>
    <name>check.area_records_nothing</name>
    <message>
        <source>Nowhere in this area do all nine rays find static ground, so no safe point is ever recorded in it.</source>
        <translation>此范围盒内没有一处能让九条射线全部命中静态地面，因此永远记录不到安全点。</translation>
    </message>
</context>
<context>
    <name>check.born_blocked</name>
    <message>
        <source>A player at the born point is inside &quot;{geometry}&quot;.</source>
        <translation>位于出生点的玩家陷在“{geometry}”内部。</translation>
    </message>
</context>
<context>
    <name>check.born_kill_volume</name>
    <message>
        <source>From the born point a player ends up in the kill volume &quot;{volume}&quot;, reborn after reborn.</source>
        <translation>玩家会从出生点落入死亡区“{volume}”，反复重生。</translation>
    </message>
</context>
<context>
    <name>check.born_void</name>
    <message>
        <source>The born point has no ground under it above min_z, so a player who is sent there falls again and again.</source>
        <translation>出生点下方在 min_z 之上没有地面，被送到那里的玩家会反复坠落。</translation>
    </message>
</context>
<context>
    <name>check.buried_file</name>
    <message>
        <source>Files in a folder inside {part} are not read.</source>
        <translation>{part} 的子文件夹中的文件不会被读取。</translation>
    </message>
</context>
<context>
    <name>check.compared</name>
    <message>
        <source>Compared &quot;{project}&quot; with its old state. {counts}</source>
        <translation>已将“{project}”与其旧状态比较。{counts}</translation>
    </message>
</context>
<context>
    <name>check.duplicate_reason_id</name>
    <message>
        <source>The reason &quot;{other}&quot; has the id {id} too, so the game&apos;s table cannot tell the two apart.</source>
        <translation>原因“{other}”的 id 也是 {id}，游戏的表无法区分两者。</translation>
    </message>
</context>
<context>
    <name>check.duplicate_teleport_id</name>
    <message>
        <source>The node &quot;{node}&quot; in &quot;{level}&quot; has teleport_id {id} too, so the server cannot tell the two apart.</source>
        <translation>“{level}”中的节点“{node}”的 teleport_id 也是 {id}，服务器无法区分二者。</translation>
    </message>
</context>
<context>
    <name>check.enclosed</name>
    <message>
        <source>The target is walled in. A player cannot get from it to a node or the born point.</source>
        <translation>目标点被围死了。玩家无法从这里走到任何节点或出生点。</translation>
    </message>
</context>
<context>
    <name>check.entrance_to_own_level</name>
    <message>
        <source>The dungeon&apos;s entrance leads into its own level. Choose the dungeon as the target&apos;s level.</source>
        <translation>副本入口通向它自己所在的关卡。请把目标的关卡设为该副本。</translation>
    </message>
</context>
<context>
    <name>check.geometry_unreadable</name>
    <message>
        <source>&quot;{file}&quot; did not load, so no placement in this level is checked. {cause}</source>
        <translation>“{file}”加载失败，因此未检查此关卡中的任何摆放。{cause}</translation>
    </message>
</context>
<context>
    <name>check.help</name>
    <message>
        <source>Validate the files, and every placement against the geometry</source>
        <translation>校验文件，并对照几何体检查每处摆放</translation>
    </message>
</context>
<context>
    <name>check.help.against</name>
    <message>
        <source>Compare with another copy of the project; only a new error fails</source>
        <translation>与项目的另一份拷贝比较；只有新增的错误才算失败</translation>
    </message>
</context>
<context>
    <name>check.help.markdown</name>
    <message>
        <source>Write a summary for a code review</source>
        <translation>写出供代码评审使用的摘要</translation>
    </message>
</context>
<context>
    <name>check.help.project</name>
    <message>
        <source>The project&apos;s folder</source>
        <translation>项目文件夹</translation>
    </message>
</context>
<context>
    <name>check.idle_pattern</name>
    <message>
        <source>No object in &quot;{file}&quot; has a name like &quot;{pattern}&quot;, so it leaves nothing out.</source>
        <translation>“{file}”中没有名称符合“{pattern}”的对象，因此它没有排除任何东西。</translation>
    </message>
</context>
<context>
    <name>check.ladder_cut_short</name>
    <message>
        <source>The ladder takes {ladder} ms and its window only {window} ms, so the wait after the last attempt is cut short.</source>
        <translation>退避阶梯共 {ladder} 毫秒，而总窗口只有 {window} 毫秒，最后一次尝试后的等待会被截短。</translation>
    </message>
</context>
<context>
    <name>check.ladder_loses_sends</name>
    <message>
        <source>The ladder takes {ladder} ms and its window only {window} ms, so just {sends} of the {attempts} attempts are made.</source>
        <translation>退避阶梯共 {ladder} 毫秒，而总窗口只有 {window} 毫秒，{attempts} 次尝试只会发出 {sends} 次。</translation>
    </message>
</context>
<context>
    <name>check.misnamed_file</name>
    <message>
        <source>It is not read, unless it is named {name}.</source>
        <translation>它不会被读取，除非改名为 {name}。</translation>
    </message>
</context>
<context>
    <name>check.missing_holes</name>
    <message>
        <source>The tile &quot;{file}&quot; is missing, so holes around {place} are not checked.</source>
        <translation>缺少分块“{file}”，因此没有检查 {place} 附近的孔洞。</translation>
    </message>
</context>
<context>
    <name>check.missing_level</name>
    <message>
        <source>There is no level &quot;{name}&quot;.</source>
        <translation>没有关卡“{name}”。</translation>
    </message>
</context>
<context>
    <name>check.missing_rule</name>
    <message>
        <source>There is no reborn rule {rule}, so the recorded point is used.</source>
        <translation>没有重生规则 {rule}，将使用记录点。</translation>
    </message>
</context>
<context>
    <name>check.missing_tile</name>
    <message>
        <source>The tile &quot;{file}&quot; is missing, so the ground around {place} is not checked. It counts as a void.</source>
        <translation>缺少分块“{file}”，因此没有检查 {place} 附近的地面。那里按虚空处理。</translation>
    </message>
</context>
<context>
    <name>check.no_target</name>
    <message>
        <source>The node has no target. Only a dungeon&apos;s exit may have none.</source>
        <translation>节点没有目标点，只有副本出口可以不设。</translation>
    </message>
</context>
<context>
    <name>check.no_way_out</name>
    <message>
        <source>The node &quot;{node}&quot; leads here from &quot;{level}&quot;, and no chain of nodes leads back there.</source>
        <translation>节点“{node}”从“{level}”通向这里，但没有任何一串节点能回到那里。</translation>
    </message>
</context>
<context>
    <name>check.node_over_void</name>
    <message>
        <source>There is no safe ground under or beside the node, so no player can stand at it.</source>
        <translation>节点下方和旁边都没有安全的地面，玩家无法站到它跟前。</translation>
    </message>
</context>
<context>
    <name>check.node_unreachable</name>
    <message>
        <source>No walk, drop or jump leads to this node from the born point or from any target in its level.</source>
        <translation>从出生点或本关卡的任何目标点出发，行走、下落或跳跃都到不了这个节点。</translation>
    </message>
</context>
<context>
    <name>check.probe_gives_up</name>
    <message>
        <source>The ground probe gives up after {tries} tries, so slow streaming drops a player through the floor.</source>
        <translation>贴地预检在 {tries} 次后放弃，流送较慢时玩家会穿地。</translation>
    </message>
</context>
<context>
    <name>check.return_point</name>
    <message>
        <source>The dungeon&apos;s exit returns a player to where they entered, and the ground probe fails where this node stands.</source>
        <translation>副本出口会把玩家送回进入时的位置，而此节点所在处通不过贴地预检。</translation>
    </message>
</context>
<context>
    <name>check.stale_acceptance</name>
    <message>
        <source>The entry for {name} matches no warning.</source>
        <translation>{name} 的条目没有匹配到任何警告。</translation>
    </message>
</context>
<context>
    <name>check.step_after_end</name>
    <message>
        <source>The step at {at} ms never happens: the scenario ends at {end} ms.</source>
        <translation>{at} 毫秒处的步骤永远不会执行：剧本在 {end} 毫秒就结束了。</translation>
    </message>
</context>
<context>
    <name>check.summary</name>
    <message>
        <source>Checked &quot;{project}&quot;. Errors: {errors}. Warnings: {warnings}.</source>
        <translation>已检查“{project}”。错误：{errors}。警告：{warnings}。</translation>
    </message>
</context>
<context>
    <name>check.target_off_grid</name>
    <message>
        <source>The ground at the target is too narrow or too low to stand on at 50 cm steps, so where a player can go from it is not checked.</source>
        <translation>按 50 厘米的网格，目标点处的地面太窄或空间太矮，无法站立，因此没有检查玩家能从这里走到哪里。</translation>
    </message>
</context>
<context>
    <name>check.under_landscape</name>
    <message>
        <source>The target is under a landscape, and no walk leads from it to the surface.</source>
        <translation>目标点在地形下方，而且没有路通往地表。</translation>
    </message>
</context>
<context>
    <name>check.unknown_reason</name>
    <message>
        <source>There is no reason &quot;{name}&quot;, so it is carried out as &quot;{fallback}&quot;.</source>
        <translation>没有原因“{name}”，将按“{fallback}”执行。</translation>
    </message>
</context>
<context>
    <name>check.unreachable_level</name>
    <message>
        <source>No node of another level leads here, and no scenario or setting names this level.</source>
        <translation>其他关卡没有节点通向这里，也没有剧本或设置引用此关卡。</translation>
    </message>
</context>
<context>
    <name>check.walk_cut_short</name>
    <message>
        <source>Players can reach more ground than the limit of {limit} square kilometres. Falls beyond it, as around {place}, are not checked, nor whether each node can be reached.</source>
        <translation>玩家能到达的地面超过了 {limit} 平方公里的上限。超出部分（例如 {place} 附近）的坠落没有检查，各节点是否可达也没有检查。</translation>
    </message>
</context>
<context>
    <name>cli.about</name>
    <message>
        <source>Simulates, checks and diagnoses an Unreal game&apos;s teleports.</source>
        <translation>模拟、检查并诊断 Unreal 游戏的传送。</translation>
    </message>
</context>
<context>
    <name>cli.arguments</name>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
</context>
<context>
    <name>cli.cannot_print</name>
    <message>
        <source>the report could not be written to standard output</source>
        <translation>无法把报告写到标准输出</translation>
    </message>
</context>
<context>
    <name>cli.command</name>
    <message>
        <source>COMMAND</source>
        <translation>命令</translation>
    </message>
</context>
<context>
    <name>cli.commands</name>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
</context>
<context>
    <name>cli.empty_path</name>
    <message>
        <source>the path is empty</source>
        <translation>路径为空</translation>
    </message>
</context>
<context>
    <name>cli.exit_codes</name>
    <message>
        <source>Exit status: 0 no error found, 1 an error found, 2 a wrong input or call.</source>
        <translation>退出码：0 未发现错误，1 发现错误，2 输入或调用有误。</translation>
    </message>
</context>
<context>
    <name>cli.force</name>
    <message>
        <source>Write even over a file that Waygate did not write, or with errors in the project</source>
        <translation>即使文件不是 Waygate 写的，或项目有错误，也照样写入</translation>
    </message>
</context>
<context>
    <name>cli.help</name>
    <message>
        <source>Print this help</source>
        <translation>显示此帮助</translation>
    </message>
</context>
<context>
    <name>cli.help.junit</name>
    <message>
        <source>Write JUnit XML for a build farm</source>
        <translation>写出供构建机使用的 JUnit XML</translation>
    </message>
</context>
<context>
    <name>cli.json</name>
    <message>
        <source>Print the report as JSON</source>
        <translation>以 JSON 输出报告</translation>
    </message>
</context>
<context>
    <name>cli.language</name>
    <message>
        <source>Speak this language, not the system&apos;s</source>
        <translation>使用此语言，而不是系统语言</translation>
    </message>
</context>
<context>
    <name>cli.not_a_choice</name>
    <message>
        <source>&quot;{value}&quot; is not one of {choices}</source>
        <translation>“{value}”不是 {choices} 之一</translation>
    </message>
</context>
<context>
    <name>cli.not_whole</name>
    <message>
        <source>&quot;{value}&quot; is not a whole number</source>
        <translation>“{value}”不是整数</translation>
    </message>
</context>
<context>
    <name>cli.one_value</name>
    <message>
        <source>{name} takes one value</source>
        <translation>{name} 需要且只能有一个值</translation>
    </message>
</context>
<context>
    <name>cli.options</name>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
</context>
<context>
    <name>cli.options_place</name>
    <message>
        <source>OPTIONS</source>
        <translation>选项</translation>
    </message>
</context>
<context>
    <name>cli.required</name>
    <message>
        <source>{name} is required</source>
        <translation>缺少 {name}</translation>
    </message>
</context>
<context>
    <name>cli.unexpected</name>
    <message>
        <source>not expected: {arguments}</source>
        <translation>多余的参数：{arguments}</translation>
    </message>
</context>
<context>
    <name>cli.unknown_command</name>
    <message>
        <source>there is no command &quot;{name}&quot;; the commands are {commands}</source>
        <translation>没有“{name}”这个命令；可用命令有 {commands}</translation>
    </message>
</context>
<context>
    <name>cli.usage</name>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
</context>
<context>
    <name>cli.version</name>
    <message>
        <source>Print the version</source>
        <translation>显示版本</translation>
    </message>
</context>
<context>
    <name>cli.wrong_call</name>
    <message>
        <source>{problem}; see &quot;{command} --help&quot;</source>
        <translation>{problem}；参见“{command} --help”</translation>
    </message>
</context>
<context>
    <name>compare.differ</name>
    <message>
        <source>They part at {first} in the first, and at {second} in the second.</source>
        <translation>分歧点在第一次运行的 {first}，第二次运行的 {second}。</translation>
    </message>
</context>
<context>
    <name>compare.earlier</name>
    <message>
        <source>{player}: {event} comes {time} earlier in the second run.</source>
        <translation>{player}：{event} 在第二次运行中早了 {time}。</translation>
    </message>
</context>
<context>
    <name>compare.help</name>
    <message>
        <source>Find where two runs first differ</source>
        <translation>找出两次运行的第一处差异</translation>
    </message>
</context>
<context>
    <name>compare.help.first</name>
    <message>
        <source>A trace, a log, or a folder or archive of logs</source>
        <translation>回放文件、日志，或日志的文件夹或压缩包</translation>
    </message>
</context>
<context>
    <name>compare.help.second</name>
    <message>
        <source>Another</source>
        <translation>另一份</translation>
    </message>
</context>
<context>
    <name>compare.later</name>
    <message>
        <source>{player}: {event} comes {time} later in the second run.</source>
        <translation>{player}：{event} 在第二次运行中晚了 {time}。</translation>
    </message>
</context>
<context>
    <name>compare.nothing</name>
    <message>
        <source>Neither has an event, so there is nothing to compare. &quot;waygate diagnose&quot; says why.</source>
        <translation>两者都没有事件，无从对比。“waygate diagnose”会说明原因。</translation>
    </message>
</context>
<context>
    <name>compare.only_left</name>
    <message>
        <source>{player}: only the first run goes on, with {event}.</source>
        <translation>{player}：只有第一次运行还有后续，为 {event}。</translation>
    </message>
</context>
<context>
    <name>compare.only_right</name>
    <message>
        <source>{player}: only the second run goes on, with {event}.</source>
        <translation>{player}：只有第二次运行还有后续，为 {event}。</translation>
    </message>
</context>
<context>
    <name>compare.other</name>
    <message>
        <source>{player}: the first run has {left}, and the second has {right}.</source>
        <translation>{player}：第一次运行是 {left}，第二次是 {right}。</translation>
    </message>
</context>
<context>
    <name>compare.same</name>
    <message>
        <source>The two do not differ in any event that both can show.</source>
        <translation>在双方都能体现的事件上，二者没有差异。</translation>
    </message>
</context>
<context>
    <name>constant.blink</name>
    <message>
        <source>Blink</source>
        <translation>战斗位移</translation>
    </message>
</context>
<context>
    <name>constant.blink.appear_ms</name>
    <message>
        <source>Appear</source>
        <translation>显现</translation>
    </message>
</context>
<context>
    <name>constant.blink.ground_depth_cm</name>
    <message>
        <source>Ground depth</source>
        <translation>地面深度</translation>
    </message>
</context>
<context>
    <name>constant.blink.vanish_ms</name>
    <message>
        <source>Vanish</source>
        <translation>消失</translation>
    </message>
</context>
<context>
    <name>constant.character</name>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
</context>
<context>
    <name>constant.character.capsule_half_height_cm</name>
    <message>
        <source>Capsule half height</source>
        <translation>胶囊体半高</translation>
    </message>
</context>
<context>
    <name>constant.character.capsule_radius_cm</name>
    <message>
        <source>Capsule radius</source>
        <translation>胶囊体半径</translation>
    </message>
</context>
<context>
    <name>constant.character.walkable_angle_deg</name>
    <message>
        <source>Walkable slope</source>
        <translation>可行走坡度</translation>
    </message>
</context>
<context>
    <name>constant.ground_probe</name>
    <message>
        <source>Ground probe</source>
        <translation>贴地预检</translation>
    </message>
</context>
<context>
    <name>constant.ground_probe.depth_cm</name>
    <message>
        <source>Depth below the target</source>
        <translation>目标点下方深度</translation>
    </message>
</context>
<context>
    <name>constant.ground_probe.interval_ms</name>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
</context>
<context>
    <name>constant.ground_probe.release_after_tries</name>
    <message>
        <source>Release after tries</source>
        <translation>多少次后放行</translation>
    </message>
</context>
<context>
    <name>constant.ground_probe.spacing_cm</name>
    <message>
        <source>Ray spacing</source>
        <translation>射线间距</translation>
    </message>
</context>
<context>
    <name>constant.ground_probe.start_above_cm</name>
    <message>
        <source>Start above the target</source>
        <translation>目标点上方起点</translation>
    </message>
</context>
<context>
    <name>constant.load_done</name>
    <message>
        <source>LoadDone</source>
        <translation>LoadDone</translation>
    </message>
</context>
<context>
    <name>constant.load_done.backoff_ms</name>
    <message>
        <source>Backoff ladder</source>
        <translation>退避阶梯</translation>
    </message>
</context>
<context>
    <name>constant.load_done.hold</name>
    <message>
        <source>Who waits for the answer</source>
        <translation>谁等待回包</translation>
    </message>
</context>
<context>
    <name>constant.load_done.max_attempts</name>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
</context>
<context>
    <name>constant.load_done.window_ms</name>
    <message>
        <source>Window</source>
        <translation>总窗口</translation>
    </message>
</context>
<context>
    <name>constant.masks</name>
    <message>
        <source>Covers</source>
        <translation>遮挡</translation>
    </message>
</context>
<context>
    <name>constant.masks.disable_ui_loading_for_transition</name>
    <message>
        <source>No UI loading for transitions</source>
        <translation>转场禁用 UI Loading</translation>
    </message>
</context>
<context>
    <name>constant.masks.fade_ms</name>
    <message>
        <source>Fade</source>
        <translation>淡入淡出</translation>
    </message>
</context>
<context>
    <name>constant.masks.promote_distance_m</name>
    <message>
        <source>Promotion distance</source>
        <translation>升格距离</translation>
    </message>
</context>
<context>
    <name>constant.masks.task_timeout_ms</name>
    <message>
        <source>Open or close time-out</source>
        <translation>开关超时</translation>
    </message>
</context>
<context>
    <name>constant.masks.use_system_loading_for_transition</name>
    <message>
        <source>System loading for transitions</source>
        <translation>转场使用系统 Loading</translation>
    </message>
</context>
<context>
    <name>constant.reborn</name>
    <message>
        <source>Falling reborn</source>
        <translation>坠落重生</translation>
    </message>
</context>
<context>
    <name>constant.reborn.black_screen_ms</name>
    <message>
        <source>Black after the move</source>
        <translation>移动后的黑屏时间</translation>
    </message>
</context>
<context>
    <name>constant.reborn.default_min_z_cm</name>
    <message>
        <source>Default lowest height</source>
        <translation>默认最低高度</translation>
    </message>
</context>
<context>
    <name>constant.reborn.fast_interval_ms</name>
    <message>
        <source>Interval inside an area</source>
        <translation>范围盒内的间隔</translation>
    </message>
</context>
<context>
    <name>constant.reborn.freezes_character</name>
    <message>
        <source>Freeze the character</source>
        <translation>冻结角色</translation>
    </message>
</context>
<context>
    <name>constant.reborn.min_move_cm</name>
    <message>
        <source>Least move</source>
        <translation>最小位移</translation>
    </message>
</context>
<context>
    <name>constant.reborn.probe_depth_cm</name>
    <message>
        <source>Ray depth</source>
        <translation>射线深度</translation>
    </message>
</context>
<context>
    <name>constant.reborn.probe_spacing_cm</name>
    <message>
        <source>Ray spacing</source>
        <translation>射线间距</translation>
    </message>
</context>
<context>
    <name>constant.reborn.request_timeout_ms</name>
    <message>
        <source>Request time-out</source>
        <translation>请求超时</translation>
    </message>
</context>
<context>
    <name>constant.reborn.safe_depth_cm</name>
    <message>
        <source>Safe depth</source>
        <translation>安全检查深度</translation>
    </message>
</context>
<context>
    <name>constant.reborn.update_interval_ms</name>
    <message>
        <source>Interval outside areas</source>
        <translation>范围盒外的间隔</translation>
    </message>
</context>
<context>
    <name>constant.reborn.z_check_interval_ms</name>
    <message>
        <source>Height check interval</source>
        <translation>高度检查间隔</translation>
    </message>
</context>
<context>
    <name>constant.request</name>
    <message>
        <source>Teleport request</source>
        <translation>传送请求</translation>
    </message>
</context>
<context>
    <name>constant.request.timeout_ms</name>
    <message>
        <source>Time-out</source>
        <translation>超时</translation>
    </message>
</context>
<context>
    <name>constant.sequence</name>
    <message>
        <source>Sequences</source>
        <translation>过场序列</translation>
    </message>
</context>
<context>
    <name>constant.sequence.enter_backstop_timeout_ms</name>
    <message>
        <source>Backstop</source>
        <translation>二级兜底</translation>
    </message>
</context>
<context>
    <name>constant.sequence.enter_wait_timeout_ms</name>
    <message>
        <source>Wait for Seq3</source>
        <translation>等待 Seq3</translation>
    </message>
</context>
<context>
    <name>constant.sequence.landing_cull_height_cm</name>
    <message>
        <source>Landing cull height</source>
        <translation>落地裁剪高度</translation>
    </message>
</context>
<context>
    <name>constant.sequence.up_skill_id</name>
    <message>
        <source>Fly-up skill</source>
        <translation>飞天技能</translation>
    </message>
</context>
<context>
    <name>constant.stall</name>
    <message>
        <source>Stall alarm</source>
        <translation>卡住告警</translation>
    </message>
</context>
<context>
    <name>constant.stall.alarm_interval_ms</name>
    <message>
        <source>Alarm interval</source>
        <translation>告警间隔</translation>
    </message>
</context>
<context>
    <name>constant.travel</name>
    <message>
        <source>Map travel</source>
        <translation>切图</translation>
    </message>
</context>
<context>
    <name>constant.travel.seamless_max_uptime_s</name>
    <message>
        <source>Longest uptime for seamless travel</source>
        <translation>无缝切换的最长运行时间</translation>
    </message>
</context>
<context>
    <name>cover.black.owner</name>
    <message>
        <source>the black screen of &quot;{owner}&quot;</source>
        <translation>“{owner}”的黑屏</translation>
    </message>
</context>
<context>
    <name>cover.black.reborn</name>
    <message>
        <source>the reborn&apos;s black screen</source>
        <translation>坠落重生的黑屏</translation>
    </message>
</context>
<context>
    <name>cover.black.teleport</name>
    <message>
        <source>the teleport&apos;s black screen</source>
        <translation>传送的黑屏</translation>
    </message>
</context>
<context>
    <name>cover.black.unknown</name>
    <message>
        <source>a black screen of unknown owner</source>
        <translation>持有者不明的黑屏</translation>
    </message>
</context>
<context>
    <name>cover.loading</name>
    <message>
        <source>the Loading screen</source>
        <translation>系统 Loading 界面</translation>
    </message>
</context>
<context>
    <name>cover.seamless</name>
    <message>
        <source>the seamless mask</source>
        <translation>无缝遮罩</translation>
    </message>
</context>
<context>
    <name>csv.cut_off</name>
    <message>
        <source>The file ends in the middle of this row.</source>
        <translation>文件在此行中途结束。</translation>
    </message>
</context>
<context>
    <name>csv.long_row</name>
    <message>
        <source>The row has {count} cells, and the header {wanted}. A cell with a separator in it needs quotes.</source>
        <translation>此行有 {count} 个单元格，而表头有 {wanted} 个。含分隔符的单元格需要加引号。</translation>
    </message>
</context>
<context>
    <name>csv.no_header</name>
    <message>
        <source>None of its first {rows} rows names the columns of a Waygate table, within the limit of {columns} columns. Start from a table that &quot;waygate export&quot; wrote.</source>
        <translation>它的前 {rows} 行中，没有一行（在 {columns} 列的上限之内）是 Waygate 表格的表头。请从“waygate export”写出的表格开始。</translation>
    </message>
</context>
<context>
    <name>csv.open_quote</name>
    <message>
        <source>A quote opens in this row and is not closed at the end of its cell.</source>
        <translation>此行有一个引号到单元格末尾仍未闭合。</translation>
    </message>
</context>
<context>
    <name>diagnose.help</name>
    <message>
        <source>Read client logs, and say what happened in each teleport</source>
        <translation>读取客户端日志，说明每次传送的经过</translation>
    </message>
</context>
<context>
    <name>diagnose.help.clocks</name>
    <message>
        <source>Do not estimate offsets between the logs&apos; clocks</source>
        <translation>不估算各日志之间的时钟偏移</translation>
    </message>
</context>
<context>
    <name>diagnose.help.csv</name>
    <message>
        <source>Write the episodes as a table</source>
        <translation>把片段写成表格</translation>
    </message>
</context>
<context>
    <name>diagnose.help.episode</name>
    <message>
        <source>Reproduce this one, counted from 1, instead of the gravest</source>
        <translation>复现此片段（从 1 数起），而不是最严重的那个</translation>
    </message>
</context>
<context>
    <name>diagnose.help.html</name>
    <message>
        <source>Write one page to attach to a bug</source>
        <translation>写出一个可附在 bug 单上的网页</translation>
    </message>
</context>
<context>
    <name>diagnose.help.logs</name>
    <message>
        <source>Logs, folders with logs at any depth, zip or gzip files, or one trace; - is standard input</source>
        <translation>日志、任意层级含有日志的文件夹、zip 或 gzip 文件，或一个回放文件；- 表示标准输入</translation>
    </message>
</context>
<context>
    <name>diagnose.help.note</name>
    <message>
        <source>Put a tester&apos;s note on the page</source>
        <translation>在页面上加入测试人员的备注</translation>
    </message>
</context>
<context>
    <name>diagnose.help.offset</name>
    <message>
        <source>Add this to a player&apos;s or a log&apos;s clock, instead of the estimate</source>
        <translation>给某个玩家或日志的时钟加上此值，代替估算值</translation>
    </message>
</context>
<context>
    <name>diagnose.help.reproduce</name>
    <message>
        <source>Write a scenario with an episode&apos;s waits and losses; needs --project</source>
        <translation>按某个片段的等待与丢包写出剧本；需要 --project</translation>
    </message>
</context>
<context>
    <name>diagnose.help.suggest</name>
    <message>
        <source>Rank the lines around teleports that no rule matches, and propose rules</source>
        <translation>给传送前后未匹配规则的日志行排序，并建议规则</translation>
    </message>
</context>
<context>
    <name>diagnose.help.templates</name>
    <message>
        <source>Write the template of each line that no rule matches, as a table</source>
        <translation>把每个未被规则匹配的行的模板写成表格</translation>
    </message>
</context>
<context>
    <name>diagnose.help.threads</name>
    <message>
        <source>Read with this many threads, instead of one for each core</source>
        <translation>用这么多线程读取，而不是每核一个</translation>
    </message>
</context>
<context>
    <name>diagnose.offset_form</name>
    <message>
        <source>--offset takes a player or a log, and whole milliseconds, as in Client_2=-1500. &quot;{given}&quot; is not that.</source>
        <translation>--offset 需要玩家或日志名加整数毫秒，例如 Client_2=-1500。“{given}”不符合。</translation>
    </message>
</context>
<context>
    <name>diagnose.offset_name</name>
    <message>
        <source>--offset names &quot;{given}&quot;, but the players are: {players}.</source>
        <translation>--offset 指定了“{given}”，但玩家只有：{players}。</translation>
    </message>
</context>
<context>
    <name>diagnose.templates_of_trace</name>
    <message>
        <source>A trace has no lines, so --templates has nothing to write.</source>
        <translation>轨迹文件没有日志行，因此 --templates 没有内容可写。</translation>
    </message>
</context>
<context>
    <name>diagnose.try_suggest</name>
    <message>
        <source>To find your game&apos;s wording of those lines, add --suggest.</source>
        <translation>要找出你的游戏里这些日志的文案，请加上 --suggest。</translation>
    </message>
</context>
<context>
    <name>document.bad_file_id</name>
    <message>
        <source>&quot;{id}&quot; cannot be the name of a file. Use letters, digits and _.</source>
        <translation>“{id}”不能用作文件名。请使用字母、数字和 _。</translation>
    </message>
</context>
<context>
    <name>document.broken_file</name>
    <message>
        <source>{cause} The file is left untouched until that is mended.</source>
        <translation>{cause}修复之前不会改动该文件。</translation>
    </message>
</context>
<context>
    <name>document.id_in_use</name>
    <message>
        <source>&quot;{id}&quot; is in use already.</source>
        <translation>“{id}”已被占用。</translation>
    </message>
</context>
<context>
    <name>document.last_level</name>
    <message>
        <source>A project needs at least one level.</source>
        <translation>项目至少需要一个关卡。</translation>
    </message>
</context>
<context>
    <name>document.level_exists</name>
    <message>
        <source>There is a level &quot;{id}&quot; already.</source>
        <translation>已有关卡“{id}”。</translation>
    </message>
</context>
<context>
    <name>document.no_object</name>
    <message>
        <source>There is no &quot;{id}&quot;.</source>
        <translation>没有“{id}”。</translation>
    </message>
</context>
<context>
    <name>document.nothing_to_paste</name>
    <message>
        <source>The clipboard holds no objects of a level. {cause}</source>
        <translation>剪贴板中没有关卡对象。{cause}</translation>
    </message>
</context>
<context>
    <name>dropped.node</name>
    <message>
        <source>the node {node} in {level}</source>
        <translation>{level} 中的节点 {node}</translation>
    </message>
</context>
<context>
    <name>dropped.scenario</name>
    <message>
        <source>the scenario {scenario}</source>
        <translation>剧本 {scenario}</translation>
    </message>
</context>
<context>
    <name>dropped.setting</name>
    <message>
        <source>the setting {key}</source>
        <translation>设置项 {key}</translation>
    </message>
</context>
<context>
    <name>dropped.steps</name>
    <message>
        <source>steps of the scenario {scenario}: {count}</source>
        <translation>剧本 {scenario} 中的步骤：{count} 个</translation>
    </message>
</context>
<context>
    <name>dropped.target</name>
    <message>
        <source>the target of the node {node} in {level}</source>
        <translation>{level} 中节点 {node} 的目标</translation>
    </message>
</context>
<context>
    <name>duration.min</name>
    <message>
        <source>{min} min {s} s</source>
        <translation>{min} 分 {s} 秒</translation>
    </message>
</context>
<context>
    <name>duration.ms</name>
    <message>
        <source>{ms} ms</source>
        <translation>{ms} 毫秒</translation>
    </message>
</context>
<context>
    <name>duration.s</name>
    <message>
        <source>{s} s</source>
        <translation>{s} 秒</translation>
    </message>
</context>
<context>
    <name>explore.bad_shard</name>
    <message>
        <source>A shard is written I/N, such as 2/8, with I at most N and N at most {most}; not &quot;{text}&quot;.</source>
        <translation>分片写作 I/N，如 2/8，其中 I 不大于 N，N 不大于 {most}；不能是“{text}”。</translation>
    </message>
</context>
<context>
    <name>explore.help</name>
    <message>
        <source>Search generated sessions for a broken promise</source>
        <translation>在生成的会话中搜索被违反的保证</translation>
    </message>
</context>
<context>
    <name>explore.help.out</name>
    <message>
        <source>Where to write each failure as a scenario (PROJECT/found)</source>
        <translation>每个失败写成剧本后存放的位置（PROJECT/found）</translation>
    </message>
</context>
<context>
    <name>explore.help.project</name>
    <message>
        <source>The project&apos;s folder</source>
        <translation>项目文件夹</translation>
    </message>
</context>
<context>
    <name>explore.help.runs</name>
    <message>
        <source>How many sessions, of all shards together (1000)</source>
        <translation>会话数，为所有分片之和（1000）</translation>
    </message>
</context>
<context>
    <name>explore.help.seed</name>
    <message>
        <source>The same seed gives the same sessions (1)</source>
        <translation>种子相同则会话相同（1）</translation>
    </message>
</context>
<context>
    <name>explore.help.shard</name>
    <message>
        <source>Play only share I of N</source>
        <translation>只运行 N 份中的第 I 份</translation>
    </message>
</context>
<context>
    <name>explore.help.threads</name>
    <message>
        <source>How many threads (one for each core)</source>
        <translation>线程数（每核一个）</translation>
    </message>
</context>
<context>
    <name>explore.never_freed_advice</name>
    <message>
        <source>Open the scenario in the debugger, and see what the runtime is waiting for at its end.</source>
        <translation>在调试器中打开此剧本，查看结束时运行时在等待什么。</translation>
    </message>
</context>
<context>
    <name>explore.nowhere</name>
    <message>
        <source>No level has ground on which a teleport can land, so there is nothing to explore.</source>
        <translation>没有任何关卡有可供传送落地的地面，无从探索。</translation>
    </message>
</context>
<context>
    <name>explore.out_of_range</name>
    <message>
        <source>{option} must be from {least} to {most}, not {value}.</source>
        <translation>{option} 必须在 {least} 到 {most} 之间，不能是 {value}。</translation>
    </message>
</context>
<context>
    <name>explore.progress</name>
    <message>
        <source>{done} of {planned} sessions played, {failed} failed</source>
        <translation>已运行 {done}/{planned} 个会话，{failed} 个失败</translation>
    </message>
</context>
<context>
    <name>explore.still_covered</name>
    <message>
        <source>Long after the last fault, the {cover} cover is still up.</source>
        <translation>最后一次故障过去很久，{cover} 遮挡仍未撤掉。</translation>
    </message>
</context>
<context>
    <name>explore.still_locked</name>
    <message>
        <source>Long after the last fault, the player is still locked.</source>
        <translation>最后一次故障过去很久，玩家仍被锁定。</translation>
    </message>
</context>
<context>
    <name>explore.waits_too_long</name>
    <message>
        <source>Each session would have to wait {minutes} min for load_done.window_ms and the other time-outs to run out. The limit is {limit} min.</source>
        <translation>每个会话都要等 {minutes} 分钟，load_done.window_ms 和其他超时才会到期。上限是 {limit} 分钟。</translation>
    </message>
</context>
<context>
    <name>export.done</name>
    <message>
        <source>Wrote {count} tables to {folder}.</source>
        <translation>已把 {count} 张表写入 {folder}。</translation>
    </message>
</context>
<context>
    <name>export.done_actors</name>
    <message>
        <source>Wrote {count} actors to {folder}.</source>
        <translation>已把 {count} 个 Actor 写入 {folder}。</translation>
    </message>
</context>
<context>
    <name>export.edited</name>
    <message>
        <source>This table was edited after it was exported. Import it first, or add --force.</source>
        <translation>这张表在导出后被修改过。请先导入它，或加上 --force。</translation>
    </message>
</context>
<context>
    <name>export.errors</name>
    <message>
        <source>Nothing was exported. Errors in the project: {errors}. Fix them, or add --force.</source>
        <translation>未导出任何内容。项目中的错误：{errors}。请修正它们，或加上 --force。</translation>
    </message>
</context>
<context>
    <name>export.guarded</name>
    <message>
        <source>{column} of {row} is changed so that a spreadsheet shows it as one line of text. To give the game such text as it is, export JSON.</source>
        <translation>{row} 的 {column} 已被改写，以便电子表格把它显示为一行文本。要把这类文本原样交给游戏，请导出 JSON。</translation>
    </message>
</context>
<context>
    <name>export.help</name>
    <message>
        <source>Write the DataTables that the game reads and their row types, or Unreal&apos;s actors</source>
        <translation>写出供游戏读取的 DataTable 及其行类型，或 Unreal 的 Actor</translation>
    </message>
</context>
<context>
    <name>export.help.format</name>
    <message>
        <source>csv, the default, or json for tables; t3d for actors</source>
        <translation>表用 csv（默认）或 json；Actor 用 t3d</translation>
    </message>
</context>
<context>
    <name>export.help.out</name>
    <message>
        <source>The folder for the files</source>
        <translation>存放这些文件的文件夹</translation>
    </message>
</context>
<context>
    <name>export.help.project</name>
    <message>
        <source>The project&apos;s folder</source>
        <translation>项目文件夹</translation>
    </message>
</context>
<context>
    <name>export.kept</name>
    <message>
        <source>{file} may have been edited, so a copy of it is kept as {copy}.</source>
        <translation>{file} 可能被修改过，因此保留了一份副本：{copy}。</translation>
    </message>
</context>
<context>
    <name>export.no_rows</name>
    <message>
        <source>There is no {file}, since Unreal cannot read JSON with no rows. If the game has that DataTable, empty it.</source>
        <translation>没有生成 {file}，因为 Unreal 无法读取没有任何行的 JSON。如果游戏中有这张 DataTable，请将其清空。</translation>
    </message>
</context>
<context>
    <name>export.not_ours</name>
    <message>
        <source>This file is not a table that Waygate wrote. Choose another folder, or add --force.</source>
        <translation>这个文件不是 Waygate 写的表。请换一个文件夹，或加上 --force。</translation>
    </message>
</context>
<context>
    <name>export.renamed</name>
    <message>
        <source>&quot;{name}&quot; has the row name {row}, since Unreal would drop a row of its own name.</source>
        <translation>“{name}”的行名是 {row}，因为用它自己的名字时 Unreal 会丢弃这一行。</translation>
    </message>
</context>
<context>
    <name>extra.bad_choice</name>
    <message>
        <source>The choice &quot;{choice}&quot; stands twice, or has a space at one end.</source>
        <translation>选项“{choice}”出现了两次，或首尾有空格。</translation>
    </message>
</context>
<context>
    <name>extra.bad_default</name>
    <message>
        <source>The default is wrong: {cause}</source>
        <translation>默认值有误：{cause}</translation>
    </message>
</context>
<context>
    <name>extra.bad_key</name>
    <message>
        <source>&quot;{key}&quot; cannot be a key. Begin with a letter, and use at most {limit} of a to z, 0 to 9 and _. The label may be any text.</source>
        <translation>“{key}”不能作为键。请以字母开头，只用 a 到 z、0 到 9 和 _，最多 {limit} 个字符。label 可以是任意文本。</translation>
    </message>
</context>
<context>
    <name>extra.bad_property</name>
    <message>
        <source>The actor&apos;s property &quot;{name}&quot; cannot hold {key}. Give another unreal_property.</source>
        <translation>Actor 的属性“{name}”不能存放 {key}。请另外指定 unreal_property。</translation>
    </message>
</context>
<context>
    <name>extra.choices</name>
    <message>
        <source>{key} needs choices if its type is choice, and only then.</source>
        <translation>{key} 的类型为 choice 时必须有 choices，其他类型则不能有。</translation>
    </message>
</context>
<context>
    <name>extra.of_object</name>
    <message>
        <source>&quot;{id}&quot; in {level}: {cause}</source>
        <translation>{level} 中的“{id}”：{cause}</translation>
    </message>
</context>
<context>
    <name>extra.too_many</name>
    <message>
        <source>One kind of object can have {limit} extra fields at most.</source>
        <translation>每种对象最多有 {limit} 个扩展字段。</translation>
    </message>
</context>
<context>
    <name>extra.twice</name>
    <message>
        <source>{key} and the earlier {other} would have the same name in Unreal.</source>
        <translation>{key} 和前面的 {other} 在 Unreal 中会同名。</translation>
    </message>
</context>
<context>
    <name>extra.undeclared</name>
    <message>
        <source>extra_fields in waygate.yaml declares no &quot;{key}&quot; for a {owner}.</source>
        <translation>waygate.yaml 的 extra_fields 没有为 {owner} 声明“{key}”。</translation>
    </message>
</context>
<context>
    <name>extra.undeclared_near</name>
    <message>
        <source>extra_fields in waygate.yaml declares no &quot;{key}&quot; for a {owner}. The nearest is &quot;{nearest}&quot;.</source>
        <translation>waygate.yaml 的 extra_fields 没有为 {owner} 声明“{key}”。最接近的是“{nearest}”。</translation>
    </message>
</context>
<context>
    <name>fall.back_to_born</name>
    <message>
        <source>After a fall at {edge}, the safe point has streamed out, so the player is sent {metres} m back to the born point.</source>
        <translation>在 {edge} 坠落后，安全点已被流送卸载，玩家被送回 {metres} 米外的出生点。</translation>
    </message>
</context>
<context>
    <name>fall.loops</name>
    <message>
        <source>After a fall at {edge}, the reborn puts the player where they fall again.</source>
        <translation>在 {edge} 坠落后，重生位置会让玩家再次坠落。</translation>
    </message>
</context>
<context>
    <name>fall.may_loop</name>
    <message>
        <source>A fall at {edge} can loop: static ground lies so close under the place where it is caught that a safe point can be recorded there. Lower that ground, or make it movable.</source>
        <translation>在 {edge} 坠落可能陷入循环：触发重生处的正下方紧挨着静态地面，可能在那里记录安全点。请降低该地面，或将其设为可移动。</translation>
    </message>
</context>
<context>
    <name>fall.server</name>
    <message>
        <source>After a fall at {edge}, the server chooses the place. If it has none, the player is set back {metres} m.</source>
        <translation>在 {edge} 坠落后，由服务器选择位置。若服务器没有复活点，玩家会回退 {metres} 米。</translation>
    </message>
</context>
<context>
    <name>fall.set_back</name>
    <message>
        <source>A fall at {edge} sets the player back {metres} m.</source>
        <translation>在 {edge} 坠落会让玩家回退 {metres} 米。</translation>
    </message>
</context>
<context>
    <name>fall.stretch</name>
    <message>
        <source>{worst} It is the worst place on about {length} m of such edges.</source>
        <translation>{worst}此类边缘长约 {length} 米，这是其中最糟的一处。</translation>
    </message>
</context>
<context>
    <name>field.bad_choice</name>
    <message>
        <source>{key} cannot be &quot;{value}&quot;. Did you mean &quot;{nearest}&quot;? The choices: {choices}.</source>
        <translation>{key} 不能是“{value}”。是想写“{nearest}”吗？可选值：{choices}。</translation>
    </message>
</context>
<context>
    <name>field.bad_color</name>
    <message>
        <source>{key} must look like &quot;#80a0c0&quot;, not &quot;{value}&quot;.</source>
        <translation>{key} 应形如“#80a0c0”，不能是“{value}”。</translation>
    </message>
</context>
<context>
    <name>field.control_character</name>
    <message>
        <source>{key} must be one line with no control character.</source>
        <translation>{key} 必须是不含控制字符的单行文本。</translation>
    </message>
</context>
<context>
    <name>field.empty</name>
    <message>
        <source>{key} must not be empty.</source>
        <translation>{key} 不能为空。</translation>
    </message>
</context>
<context>
    <name>field.empty_list</name>
    <message>
        <source>{key} needs at least one entry.</source>
        <translation>{key} 至少需要一项。</translation>
    </message>
</context>
<context>
    <name>field.id_taken</name>
    <message>
        <source>&quot;{id}&quot; stands twice in {list}.</source>
        <translation>“{id}”在 {list} 中出现了两次。</translation>
    </message>
</context>
<context>
    <name>field.new_reason_id</name>
    <message>
        <source>&quot;{name}&quot; is a new reason, so it needs an id.</source>
        <translation>“{name}”是新的原因，需要 id。</translation>
    </message>
</context>
<context>
    <name>field.no_target</name>
    <message>
        <source>&quot;{id}&quot; needs a target. Only an exit_dungeon may have none.</source>
        <translation>“{id}”需要目标点。只有 exit_dungeon 可以不设。</translation>
    </message>
</context>
<context>
    <name>field.no_value</name>
    <message>
        <source>{key} needs a value.</source>
        <translation>{key} 需要一个值。</translation>
    </message>
</context>
<context>
    <name>field.not_a_flag</name>
    <message>
        <source>{key} must be true or false, not &quot;{value}&quot;.</source>
        <translation>{key} 必须是 true 或 false，不能是“{value}”。</translation>
    </message>
</context>
<context>
    <name>field.not_a_number</name>
    <message>
        <source>{key} must be a number, not &quot;{value}&quot;.</source>
        <translation>{key} 必须是数字，不能是“{value}”。</translation>
    </message>
</context>
<context>
    <name>field.not_a_value</name>
    <message>
        <source>{key} is not a single value. Name a key inside it.</source>
        <translation>{key} 不是单个值。请指定其中的某个键。</translation>
    </message>
</context>
<context>
    <name>field.not_pairs</name>
    <message>
        <source>{key} takes pairs, such as &quot;a: b, c: d&quot;.</source>
        <translation>{key} 应为键值对，例如“a: b, c: d”。</translation>
    </message>
</context>
<context>
    <name>field.not_utf8</name>
    <message>
        <source>{key} holds bytes that are not UTF-8.</source>
        <translation>{key} 含有非 UTF-8 字节。</translation>
    </message>
</context>
<context>
    <name>field.not_whole</name>
    <message>
        <source>{key} must be a whole number, not {value}.</source>
        <translation>{key} 必须是整数，不能是 {value}。</translation>
    </message>
</context>
<context>
    <name>field.one_shape</name>
    <message>
        <source>&quot;{id}&quot; needs exactly one of box, mesh and heightmap.</source>
        <translation>“{id}”需要 box、mesh、heightmap 中的恰好一个。</translation>
    </message>
</context>
<context>
    <name>field.only_mesh_tilts</name>
    <message>
        <source>&quot;{id}&quot; has a pitch or a roll. Only a mesh may have them.</source>
        <translation>“{id}”设置了俯仰或翻滚。只有网格体可以设置它们。</translation>
    </message>
</context>
<context>
    <name>field.only_true</name>
    <message>
        <source>{key} can only be true.</source>
        <translation>{key} 只能是 true。</translation>
    </message>
</context>
<context>
    <name>field.out_of_range</name>
    <message>
        <source>{key} must be from {minimum} to {maximum}, not {value}.</source>
        <translation>{key} 必须在 {minimum} 到 {maximum} 之间，不能是 {value}。</translation>
    </message>
</context>
<context>
    <name>field.scale</name>
    <message>
        <source>The scale of &quot;{id}&quot; must not be 0, and only a mesh may have a negative one.</source>
        <translation>“{id}”的缩放不能为 0，且只有网格体的缩放可以为负。</translation>
    </message>
</context>
<context>
    <name>field.too_long</name>
    <message>
        <source>{key} is longer than {limit} bytes.</source>
        <translation>{key} 超过了 {limit} 字节。</translation>
    </message>
</context>
<context>
    <name>field.too_many_cells</name>
    <message>
        <source>loading_range_cm may be at most {most} times cell_size_cm.</source>
        <translation>loading_range_cm 最多是 cell_size_cm 的 {most} 倍。</translation>
    </message>
</context>
<context>
    <name>field.too_many_players</name>
    <message>
        <source>A scenario may have at most {most} players.</source>
        <translation>一个剧本最多有 {most} 名玩家。</translation>
    </message>
</context>
<context>
    <name>field.unknown_key</name>
    <message>
        <source>Unknown key &quot;{key}&quot;. The nearest known key is &quot;{nearest}&quot;.</source>
        <translation>未知的键“{key}”。最接近的已知键是“{nearest}”。</translation>
    </message>
</context>
<context>
    <name>field.wrong_count</name>
    <message>
        <source>{key} takes {wanted} numbers, such as {example}, but has {count}.</source>
        <translation>{key} 需要 {wanted} 个数字，例如 {example}，实际有 {count} 个。</translation>
    </message>
</context>
<context>
    <name>field.wrong_type</name>
    <message>
        <source>{key} cannot take that kind of value.</source>
        <translation>{key} 不接受这种类型的值。</translation>
    </message>
</context>
<context>
    <name>file.bad_utf16</name>
    <message>
        <source>The file begins as UTF-16 text, but is cut off or damaged here.</source>
        <translation>文件以 UTF-16 文本开头，但在此处被截断或损坏。</translation>
    </message>
</context>
<context>
    <name>file.cannot_read</name>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation>无法读取文件：{cause}。</translation>
    </message>
</context>
<context>
    <name>file.missing</name>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
</context>
<context>
    <name>file.not_regular</name>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>这是文件夹或设备，不是文件。</translation>
    </message>
</context>
<context>
    <name>file.not_utf8</name>
    <message>
        <source>This line is not UTF-8. If the file was saved as GBK or ANSI, save it again as UTF-8.</source>
        <translation>此行不是 UTF-8。如果文件存成了 GBK 或 ANSI，请另存为 UTF-8。</translation>
    </message>
</context>
<context>
    <name>file.too_large</name>
    <message>
        <source>The file is larger than the limit of {limit} MiB.</source>
        <translation>文件超过了 {limit} MiB 的上限。</translation>
    </message>
</context>
<context>
    <name>finding.actor_not_kept</name>
    <message>
        <source>The actor {actor} of level {level} was marked to travel, and did not.</source>
        <translation>关卡 {level} 的 Actor {actor} 已标记为切图时保留，却没有保留下来。</translation>
    </message>
</context>
<context>
    <name>finding.actor_not_kept.cause</name>
    <message>
        <source>Only actors of the persistent level travel, and no level script.</source>
        <translation>只有持久关卡中的 Actor 能保留，关卡脚本除外。</translation>
    </message>
</context>
<context>
    <name>finding.at_born</name>
    <message>
        <source>The player was set back to the level&apos;s born point.</source>
        <translation>玩家被送回了关卡出生点。</translation>
    </message>
</context>
<context>
    <name>finding.at_born.cause</name>
    <message>
        <source>There was no ground under the chosen point, or the ground there had streamed out.</source>
        <translation>所选位置下方没有地面，或那里的地面已被流送卸载。</translation>
    </message>
</context>
<context>
    <name>finding.at_origin</name>
    <message>
        <source>The player came back at the world&apos;s origin, (0, 0, 0).</source>
        <translation>玩家重生在世界原点 (0, 0, 0)。</translation>
    </message>
</context>
<context>
    <name>finding.at_origin.cause</name>
    <message>
        <source>A position of all zeros, which means none, was taken for a place.</source>
        <translation>表示“没有”的全零坐标被当成了真实位置。</translation>
    </message>
</context>
<context>
    <name>finding.breach</name>
    <message>
        <source>The real engine would have crashed here.</source>
        <translation>真实引擎会在此处崩溃。</translation>
    </message>
</context>
<context>
    <name>finding.breach.avatar</name>
    <message>
        <source>A sequence was bound to a character that had been replaced.</source>
        <translation>序列绑定到了已被替换的角色。</translation>
    </message>
</context>
<context>
    <name>finding.breach.camera</name>
    <message>
        <source>A sequence&apos;s camera kept its aspect-ratio constraint.</source>
        <translation>序列相机保留了宽高比约束。</translation>
    </message>
</context>
<context>
    <name>finding.breach.held</name>
    <message>
        <source>Something of the transition level was still held as that level unloaded.</source>
        <translation>过场关卡卸载时，其中的对象仍被引用。</translation>
    </message>
</context>
<context>
    <name>finding.breach.other</name>
    <message>
        <source>The host reported {cause}.</source>
        <translation>宿主报告了 {cause}。</translation>
    </message>
</context>
<context>
    <name>finding.breach.stale</name>
    <message>
        <source>An object of an unloaded level was used.</source>
        <translation>使用了已卸载关卡中的对象。</translation>
    </message>
</context>
<context>
    <name>finding.breach.tick</name>
    <message>
        <source>A sequence was started inside the world&apos;s tick.</source>
        <translation>在 World 的 Tick 内启动了序列。</translation>
    </message>
</context>
<context>
    <name>finding.completion.cause</name>
    <message>
        <source>Overlapping teleports probably share one slot for their callback.</source>
        <translation>重叠的传送很可能共用了同一个回调槽位。</translation>
    </message>
</context>
<context>
    <name>finding.completion.never</name>
    <message>
        <source>Whoever asked for the teleport never heard its result, and may still be waiting with a cover up.</source>
        <translation>传送的发起方始终没有收到结果，可能仍挂着遮挡在等待。</translation>
    </message>
</context>
<context>
    <name>finding.completion.twice</name>
    <message>
        <source>Whoever asked for the teleport heard its result {count} times.</source>
        <translation>传送的发起方收到了 {count} 次结果。</translation>
    </message>
</context>
<context>
    <name>finding.connection_lost</name>
    <message>
        <source>The player lost the connection to the server.</source>
        <translation>玩家与服务器断开了连接。</translation>
    </message>
</context>
<context>
    <name>finding.connection_lost.listen</name>
    <message>
        <source>The game could not listen for other players.</source>
        <translation>游戏无法监听其他玩家的连接。</translation>
    </message>
</context>
<context>
    <name>finding.crashed</name>
    <message>
        <source>The game crashed, outside any teleport or travel.</source>
        <translation>游戏崩溃了，当时没有传送或切图。</translation>
    </message>
</context>
<context>
    <name>finding.crashed.after</name>
    <message>
        <source>The game crashed {time} after a {kind} had ended.</source>
        <translation>{kind}结束 {time} 后，游戏崩溃了。</translation>
    </message>
</context>
<context>
    <name>finding.crashed.assertion</name>
    <message>
        <source>An assertion failed.</source>
        <translation>断言失败。</translation>
    </message>
</context>
<context>
    <name>finding.crashed.during</name>
    <message>
        <source>The game crashed {time} into a {kind} that was waiting for {wait}.</source>
        <translation>{kind}开始 {time} 后游戏崩溃，当时正在等待{wait}。</translation>
    </message>
</context>
<context>
    <name>finding.crashed.fatal</name>
    <message>
        <source>The engine met a fatal error.</source>
        <translation>引擎遇到致命错误。</translation>
    </message>
</context>
<context>
    <name>finding.crashed.gpu</name>
    <message>
        <source>The GPU hung or was lost.</source>
        <translation>GPU 卡死或设备丢失。</translation>
    </message>
</context>
<context>
    <name>finding.crashed.reason</name>
    <message>
        <source>It reported: {reason}</source>
        <translation>引擎报告：{reason}</translation>
    </message>
</context>
<context>
    <name>finding.endless_black.cause</name>
    <message>
        <source>The system that raised it never took it down.</source>
        <translation>打开它的系统始终没有关闭它。</translation>
    </message>
</context>
<context>
    <name>finding.endless_cover</name>
    <message>
        <source>The player was left with {cover}, still up after {time} when the record ends.</source>
        <translation>玩家一直看着{cover}，到记录结束时已持续 {time}，仍未关闭。</translation>
    </message>
</context>
<context>
    <name>finding.endless_loading.cause</name>
    <message>
        <source>The screen still waits for something, such as a player state, an experience or a server&apos;s answer.</source>
        <translation>加载界面仍在等待某样东西，例如 PlayerState、Experience 或服务器的应答。</translation>
    </message>
</context>
<context>
    <name>finding.engine.reason</name>
    <message>
        <source>The engine reported {type}: {reason}</source>
        <translation>引擎报告了 {type}：{reason}</translation>
    </message>
</context>
<context>
    <name>finding.engine.type</name>
    <message>
        <source>The engine reported {type}, and gave no reason.</source>
        <translation>引擎报告了 {type}，未给出原因。</translation>
    </message>
</context>
<context>
    <name>finding.entity</name>
    <message>
        <source>The entity {entity} appeared, moved or vanished while the teleport was still running.</source>
        <translation>传送尚未结束，实体 {entity} 就出现、移动或消失了。</translation>
    </message>
</context>
<context>
    <name>finding.entity.any</name>
    <message>
        <source>An entity appeared, moved or vanished while the teleport was still running.</source>
        <translation>传送尚未结束，就有实体出现、移动或消失了。</translation>
    </message>
</context>
<context>
    <name>finding.entity.cause</name>
    <message>
        <source>The end of one teleport released what was held for another.</source>
        <translation>一次传送结束时，放出了为另一次传送缓存的协议。</translation>
    </message>
</context>
<context>
    <name>finding.exposed</name>
    <message>
        <source>The player watched the old world vanish and the new one appear.</source>
        <translation>玩家眼看着旧世界消失、新世界出现。</translation>
    </message>
</context>
<context>
    <name>finding.exposed.none</name>
    <message>
        <source>The teleport raised no cover and played no sequence.</source>
        <translation>这次传送没有拉起遮挡，也没有播放序列。</translation>
    </message>
</context>
<context>
    <name>finding.exposed.timing</name>
    <message>
        <source>The cover was not yet up, or already down again.</source>
        <translation>遮挡尚未盖住，或已经撤掉。</translation>
    </message>
</context>
<context>
    <name>finding.guest_lost</name>
    <message>
        <source>This host lost one of its guests, and kept its own game running.</source>
        <translation>该主机失去了一台客机，自己的游戏继续运行。</translation>
    </message>
</context>
<context>
    <name>finding.join_failed</name>
    <message>
        <source>The player tried to join another machine&apos;s game, and did not get in.</source>
        <translation>玩家尝试加入另一台机器的游戏，但没有成功。</translation>
    </message>
</context>
<context>
    <name>finding.leak</name>
    <message>
        <source>The player looked at {cover} for {time} after it should have come down.</source>
        <translation>{cover}本应撤掉，玩家却多看了 {time}。</translation>
    </message>
</context>
<context>
    <name>finding.leak.completed</name>
    <message>
        <source>The callback that takes the cover down was lost or overwritten.</source>
        <translation>撤掉遮挡的回调丢失或被覆盖。</translation>
    </message>
</context>
<context>
    <name>finding.leak.cut_short</name>
    <message>
        <source>The episode was cut short, and that way out forgot the cover.</source>
        <translation>片段中途结束，而那条退出路径漏掉了撤遮挡。</translation>
    </message>
</context>
<context>
    <name>finding.leak.open</name>
    <message>
        <source>The player was left with {cover}, still up {time} late when the record ends.</source>
        <translation>玩家被留在{cover}里，记录结束时已超出 {time}，仍未撤掉。</translation>
    </message>
</context>
<context>
    <name>finding.load_done.exhausted</name>
    <message>
        <source>LoadDone went unanswered for {time}, so the server may still count the player as loading.</source>
        <translation>LoadDone 持续 {time}没有回包，服务器可能仍认为该玩家在加载。</translation>
    </message>
</context>
<context>
    <name>finding.load_done.link</name>
    <message>
        <source>LoadDone or its answer was lost, or the server was slow.</source>
        <translation>LoadDone 或其回包丢失，或服务器处理缓慢。</translation>
    </message>
</context>
<context>
    <name>finding.load_done.missing</name>
    <message>
        <source>The teleport ended with no LoadDone, so the server never makes this player the host.</source>
        <translation>传送结束时没有发送 LoadDone，服务器将永远不会选该玩家为主控。</translation>
    </message>
</context>
<context>
    <name>finding.load_done.missing.reason</name>
    <message>
        <source>The client leaves it out for the reason {reason}.</source>
        <translation>原因为 {reason} 时客户端漏发了。</translation>
    </message>
</context>
<context>
    <name>finding.load_done.missing.way</name>
    <message>
        <source>One way through the client&apos;s teleport code leaves it out.</source>
        <translation>客户端传送代码的某条路径漏发了。</translation>
    </message>
</context>
<context>
    <name>finding.load_done.partner</name>
    <message>
        <source>The server answers a party together, and {player} was not ready.</source>
        <translation>服务器对全队统一回包，而 {player} 尚未就绪。</translation>
    </message>
</context>
<context>
    <name>finding.load_done.party</name>
    <message>
        <source>A packet was lost, the server was slow, or the server was waiting for a slow partner.</source>
        <translation>发生了丢包、服务器处理缓慢，或服务器在等待较慢的队友。</translation>
    </message>
</context>
<context>
    <name>finding.load_done.retried</name>
    <message>
        <source>LoadDone had to be sent {count} times.</source>
        <translation>LoadDone 发送了 {count} 次。</translation>
    </message>
</context>
<context>
    <name>finding.long_wait</name>
    <message>
        <source>The {kind} lasted {time}, and the player was looking at {screen}.</source>
        <translation>{kind}持续了 {time}，玩家当时看到的是{screen}。</translation>
    </message>
</context>
<context>
    <name>finding.long_wait.cause</name>
    <message>
        <source>It waited {time} for {wait}.</source>
        <translation>它用了 {time} 等待{wait}。</translation>
    </message>
</context>
<context>
    <name>finding.loop</name>
    <message>
        <source>The player was reborn three times in {time} without ever standing.</source>
        <translation>玩家在 {time}内重生了三次，始终没有站稳。</translation>
    </message>
</context>
<context>
    <name>finding.loop.born</name>
    <message>
        <source>The level&apos;s born point has no ground under it, or lies in a kill volume.</source>
        <translation>关卡出生点下方没有地面，或位于死亡区内。</translation>
    </message>
</context>
<context>
    <name>finding.loop.point</name>
    <message>
        <source>The reborn&apos;s point lies in a kill volume, below min_z, or over a drop.</source>
        <translation>重生点位于死亡区内、低于 min_z，或下方悬空。</translation>
    </message>
</context>
<context>
    <name>finding.no_pawn</name>
    <message>
        <source>{map} loaded, but no pawn was spawned, so the player has nothing to control.</source>
        <translation>{map} 已加载，但没有生成 Pawn，玩家没有可操作的角色。</translation>
    </message>
</context>
<context>
    <name>finding.no_pawn.cause</name>
    <message>
        <source>Most often the pawn would collide at its start, or the map has no PlayerStart.</source>
        <translation>最常见的原因是 Pawn 在出生位置会发生碰撞，或地图中没有 PlayerStart。</translation>
    </message>
</context>
<context>
    <name>finding.not_handled</name>
    <message>
        <source>The host had at least {before} players, and handled {handled} after its travel to {map}.</source>
        <translation>主机原有至少 {before} 名玩家，切换到 {map} 后只处理了 {handled} 名。</translation>
    </message>
</context>
<context>
    <name>finding.not_handled.cause</name>
    <message>
        <source>A guest never told the host that it had loaded the map, so it has no pawn and may still see its loading screen.</source>
        <translation>某台客机始终没有告知主机地图已加载，因此它没有 Pawn，可能仍停在加载界面。</translation>
    </message>
</context>
<context>
    <name>finding.out_of_step</name>
    <message>
        <source>{fast} went on {time} before {slow} was ready.</source>
        <translation>{fast} 在 {slow} 就绪前 {time}就继续了。</translation>
    </message>
</context>
<context>
    <name>finding.out_of_step.client</name>
    <message>
        <source>The client did not wait for the server&apos;s answer to LoadDone.</source>
        <translation>客户端没有等待服务器对 LoadDone 的回包。</translation>
    </message>
</context>
<context>
    <name>finding.out_of_step.never</name>
    <message>
        <source>{fast} went on without {slow}, who never became ready.</source>
        <translation>{fast} 没等 {slow} 就继续了，而后者始终未就绪。</translation>
    </message>
</context>
<context>
    <name>finding.out_of_step.server</name>
    <message>
        <source>The server answered LoadDone before the whole party was ready.</source>
        <translation>服务器在全队就绪前就回复了 LoadDone。</translation>
    </message>
</context>
<context>
    <name>finding.overlap</name>
    <message>
        <source>The player saw {cover}, with the Loading screen hidden under it.</source>
        <translation>玩家看到的是{cover}，Loading 界面被盖在下面。</translation>
    </message>
</context>
<context>
    <name>finding.overlap.earlier</name>
    <message>
        <source>Black was already up when Loading opened, and its owner kept it up.</source>
        <translation>Loading 打开时黑屏已经存在，而其持有者没有撤掉。</translation>
    </message>
</context>
<context>
    <name>finding.overlap.later</name>
    <message>
        <source>Black was raised past the guard while Loading was showing.</source>
        <translation>Loading 显示期间，有黑屏绕过判定被拉起。</translation>
    </message>
</context>
<context>
    <name>finding.released.gave_up</name>
    <message>
        <source>The ground probe ran out of tries, as older clients did after 20.</source>
        <translation>贴地预检用完了次数，旧版客户端在 20 次后就会如此。</translation>
    </message>
</context>
<context>
    <name>finding.released.load_done</name>
    <message>
        <source>LoadDone was sent before the ground was confirmed, so the player could fall through the floor.</source>
        <translation>地面确认前就发送了 LoadDone，玩家可能穿地。</translation>
    </message>
</context>
<context>
    <name>finding.released.order</name>
    <message>
        <source>The flow went on without waiting for the ground probe.</source>
        <translation>流程没有等待贴地预检就继续了。</translation>
    </message>
</context>
<context>
    <name>finding.released.uncovered</name>
    <message>
        <source>The cover came down before the ground was confirmed, and showed a world that was not there yet.</source>
        <translation>地面确认前就撤掉了遮挡，露出了尚未加载的世界。</translation>
    </message>
</context>
<context>
    <name>finding.released.unlocked</name>
    <message>
        <source>The player was let go before the ground was confirmed, and could fall through the floor.</source>
        <translation>地面确认前就放行了玩家，可能穿地。</translation>
    </message>
</context>
<context>
    <name>finding.sequence</name>
    <message>
        <source>The player waited {time} for the arrival sequence, and then arrived without it.</source>
        <translation>玩家等待入场序列 {time}，最终没有播放就到达了。</translation>
    </message>
</context>
<context>
    <name>finding.sequence.backstop</name>
    <message>
        <source>Seq3 never started, and winding up hung too, so the backstop forced it.</source>
        <translation>Seq3 始终没有开播，收尾也挂起了，由二级兜底强制结束。</translation>
    </message>
</context>
<context>
    <name>finding.sequence.gate</name>
    <message>
        <source>Seq3 never became ready or never started.</source>
        <translation>Seq3 始终没有就绪或没有开播。</translation>
    </message>
</context>
<context>
    <name>finding.streaming_lines</name>
    <message>
        <source>The engine wrote {count} lines about streaming meanwhile, from line {first}.</source>
        <translation>其间引擎写了 {count} 行有关流送的日志，从第 {first} 行开始。</translation>
    </message>
</context>
<context>
    <name>finding.streaming_warning</name>
    <message>
        <source>The engine wrote {count} lines about streaming meanwhile, from line {first}. The first warning is line {warning}.</source>
        <translation>其间引擎写了 {count} 行有关流送的日志，从第 {first} 行开始。第一条警告在第 {warning} 行。</translation>
    </message>
</context>
<context>
    <name>finding.stuck</name>
    <message>
        <source>The player was held for at least {time}, looking at {screen}.</source>
        <translation>玩家至少被卡住 {time}，看到的是{screen}。</translation>
    </message>
</context>
<context>
    <name>finding.stuck.probe</name>
    <message>
        <source>Streaming was over, but not all nine rays hit: the target is near an edge, on a steep slope, or too high above the ground.</source>
        <translation>流送已完成，但九条射线没有全部命中：目标点靠近边缘、位于陡坡，或离地太高。</translation>
    </message>
</context>
<context>
    <name>finding.stuck.streaming</name>
    <message>
        <source>The world around the target did not finish loading.</source>
        <translation>目标点周围的世界没有加载完。</translation>
    </message>
</context>
<context>
    <name>finding.stuck.unknown</name>
    <message>
        <source>Most often the target has no ground under all nine rays, or its cell never loads.</source>
        <translation>多半是目标点的九条射线下方并非都有地面，或其所在单元始终加载不出来。</translation>
    </message>
</context>
<context>
    <name>finding.too_narrow</name>
    <message>
        <source>The prefix &quot;{prefix}&quot; for {event} misses lines of the same log call, such as {file}:{lines}.</source>
        <translation>{event} 的前缀“{prefix}”漏掉了同一条日志语句输出的行，例如 {file}:{lines}。</translation>
    </message>
</context>
<context>
    <name>finding.too_narrow.wider</name>
    <message>
        <source>The prefix holds a value. The wider prefix &quot;{prefix}&quot; matches them all.</source>
        <translation>前缀中含有一个值。更宽的前缀“{prefix}”能匹配所有这些行。</translation>
    </message>
</context>
<context>
    <name>finding.travel_failed</name>
    <message>
        <source>The travel to {map} failed, so the player never arrived.</source>
        <translation>切图到 {map} 失败，玩家未能到达。</translation>
    </message>
</context>
<context>
    <name>finding.travel_failed.early</name>
    <message>
        <source>A map travel failed before its map began to load.</source>
        <translation>地图尚未开始加载，切图就失败了。</translation>
    </message>
</context>
<context>
    <name>finding.travel_refused</name>
    <message>
        <source>A map travel was asked for and never began, so the player stayed put.</source>
        <translation>请求了切图却始终没有开始，玩家留在原地。</translation>
    </message>
</context>
<context>
    <name>finding.travel_refused.busy</name>
    <message>
        <source>Another travel was pending or under way.</source>
        <translation>已有另一次切图在排队或进行中。</translation>
    </message>
</context>
<context>
    <name>finding.travel_refused.editor</name>
    <message>
        <source>Seamless travel does not work in single-process play-in-editor.</source>
        <translation>无缝切换在单进程 PIE 中不可用。</translation>
    </message>
</context>
<context>
    <name>finding.unfinished.blink</name>
    <message>
        <source>The record ends {time} into a blink.</source>
        <translation>战斗位移开始 {time}后记录结束。</translation>
    </message>
</context>
<context>
    <name>finding.unfinished.cut</name>
    <message>
        <source>The game stopped or crashed here, or the record was cut off.</source>
        <translation>游戏在此处停止或崩溃，或记录被截断。</translation>
    </message>
</context>
<context>
    <name>finding.unfinished.reborn</name>
    <message>
        <source>The record ends {time} into a reborn that was waiting for {wait}; the player was looking at {screen}.</source>
        <translation>坠落重生开始 {time}后记录结束，当时正在等待{wait}；玩家看到的是{screen}。</translation>
    </message>
</context>
<context>
    <name>finding.unfinished.silent</name>
    <message>
        <source>The game ran on with no progress, so the wait probably had no end.</source>
        <translation>游戏仍在运行却毫无进展，这次等待很可能不会结束。</translation>
    </message>
</context>
<context>
    <name>finding.unfinished.teleport</name>
    <message>
        <source>The record ends {time} into a teleport that was waiting for {wait}; the player was looking at {screen}.</source>
        <translation>传送开始 {time}后记录结束，当时正在等待{wait}；玩家看到的是{screen}。</translation>
    </message>
</context>
<context>
    <name>finding.unfinished.travel</name>
    <message>
        <source>The record ends {time} into a map travel that was waiting for {wait}.</source>
        <translation>切图开始 {time}后记录结束，当时正在等待{wait}。</translation>
    </message>
</context>
<context>
    <name>finding.unmasked</name>
    <message>
        <source>The player hung in the air for {time} and watched the world load.</source>
        <translation>玩家悬空 {time}，眼看着世界加载。</translation>
    </message>
</context>
<context>
    <name>finding.unmasked.cause</name>
    <message>
        <source>The teleport was not promoted to Loading, and raised no mask of its own.</source>
        <translation>这次传送没有升格为 Loading，也没有拉起自己的遮罩。</translation>
    </message>
</context>
<context>
    <name>finding.unmasked.distance</name>
    <message>
        <source>The teleport, of {distance} m, was not promoted to Loading, and raised no mask of its own.</source>
        <translation>这次 {distance} 米的传送没有升格为 Loading，也没有拉起自己的遮罩。</translation>
    </message>
</context>
<context>
    <name>finding.unreadable</name>
    <message>
        <source>{file} could not be read in full. {cause}</source>
        <translation>无法完整读取 {file}。{cause}</translation>
    </message>
</context>
<context>
    <name>finding.zero_point</name>
    <message>
        <source>The player came back at the client&apos;s recorded point, not the server&apos;s.</source>
        <translation>玩家重生在客户端的记录点，而不是服务器的复活点。</translation>
    </message>
</context>
<context>
    <name>finding.zero_point.cause</name>
    <message>
        <source>The server answered with all zeros: it has no point for this player.</source>
        <translation>服务器下发了全零坐标：它没有该玩家的复活点。</translation>
    </message>
</context>
<context>
    <name>fix.accept</name>
    <message>
        <source>Accept the warning about {object}</source>
        <translation>接受关于 {object} 的警告</translation>
    </message>
</context>
<context>
    <name>fix.add_area</name>
    <message>
        <source>Add a reborn area there</source>
        <translation>在该处添加重生范围盒</translation>
    </message>
</context>
<context>
    <name>fix.add_rule</name>
    <message>
        <source>Add rule {rule}</source>
        <translation>添加规则 {rule}</translation>
    </message>
</context>
<context>
    <name>fix.ground_area</name>
    <message>
        <source>Set it on the ground</source>
        <translation>放到地面上</translation>
    </message>
</context>
<context>
    <name>fix.move</name>
    <message>
        <source>Move it {metres} m, to {position}</source>
        <translation>移动 {metres} 米，到 {position}</translation>
    </message>
</context>
<context>
    <name>fix.use_id</name>
    <message>
        <source>Use {id}</source>
        <translation>使用 {id}</translation>
    </message>
</context>
<context>
    <name>fix.use_name</name>
    <message>
        <source>Use &quot;{name}&quot;</source>
        <translation>使用“{name}”</translation>
    </message>
</context>
<context>
    <name>fix.wait_for_ever</name>
    <message>
        <source>Wait for the ground</source>
        <translation>等待地面就绪</translation>
    </message>
</context>
<context>
    <name>fix.widen_window</name>
    <message>
        <source>Widen the window to {ladder} ms</source>
        <translation>把总窗口加大到 {ladder} 毫秒</translation>
    </message>
</context>
<context>
    <name>fix.withdraw</name>
    <message>
        <source>Remove the acceptance</source>
        <translation>移除接受记录</translation>
    </message>
</context>
<context>
    <name>form.automatic</name>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>form.default</name>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
</context>
<context>
    <name>guess.assumed</name>
    <message>
        <source>No other line is as likely to begin a teleport.</source>
        <translation>没有别的行更像传送的开始。</translation>
    </message>
</context>
<context>
    <name>guess.bounds</name>
    <message>
        <source>They are the first and the last line of {pairs} teleports.</source>
        <translation>它们是 {pairs} 次传送的第一行和最后一行。</translation>
    </message>
</context>
<context>
    <name>guess.count</name>
    <message>
        <source>It comes in {percent}% of the teleports.</source>
        <translation>它出现在 {percent}% 的传送中。</translation>
    </message>
</context>
<context>
    <name>guess.ladder</name>
    <message>
        <source>The first is sent again after the pauses of a ladder, until the second comes.</source>
        <translation>前一行按重发间隔反复出现，直到后一行出现。</translation>
    </message>
</context>
<context>
    <name>guess.turns</name>
    <message>
        <source>They take turns: {pairs} pairs among {first} and {second} lines.</source>
        <translation>它们交替出现：{first} 行与 {second} 行中有 {pairs} 对。</translation>
    </message>
</context>
<context>
    <name>guess.words</name>
    <message>
        <source>The words fit. {behaviour}</source>
        <translation>措辞相符。{behaviour}</translation>
    </message>
</context>
<context>
    <name>headline.episodes</name>
    <message>
        <source>Episodes: {episodes}. Errors: {errors}. Warnings: {warnings}.</source>
        <translation>片段：{episodes}。错误：{errors}。警告：{warnings}。</translation>
    </message>
</context>
<context>
    <name>headline.explored</name>
    <message>
        <source>Sessions explored: {runs}. Broken promises: {errors}.</source>
        <translation>已探索会话：{runs}。被违反的保证：{errors}。</translation>
    </message>
</context>
<context>
    <name>headline.fault</name>
    <message>
        <source>A fault was found.</source>
        <translation>发现了故障。</translation>
    </message>
</context>
<context>
    <name>headline.findings</name>
    <message>
        <source>Errors: {errors}. Warnings: {warnings}.</source>
        <translation>错误：{errors}。警告：{warnings}。</translation>
    </message>
</context>
<context>
    <name>headline.no_end</name>
    <message>
        <source>The record shows the end of none of its episodes ({episodes}).</source>
        <translation>记录没有显示任何片段的结束（片段：{episodes}）。</translation>
    </message>
</context>
<context>
    <name>headline.no_evidence</name>
    <message>
        <source>No evidence: the record shows no teleport, reborn or travel.</source>
        <translation>没有证据：记录中没有传送、坠落重生或切图。</translation>
    </message>
</context>
<context>
    <name>headline.not_judged</name>
    <message>
        <source>Nothing could be judged.</source>
        <translation>没有可以判断的内容。</translation>
    </message>
</context>
<context>
    <name>headline.nothing_found</name>
    <message>
        <source>Nothing was found in what could be judged.</source>
        <translation>在可以判断的范围内没有发现问题。</translation>
    </message>
</context>
<context>
    <name>help.area_interval</name>
    <message>
        <source>How often the safe point is recorded while this area is on top.</source>
        <translation>此范围盒位于栈顶时，多久记录一次安全点。</translation>
    </message>
</context>
<context>
    <name>help.collision</name>
    <message>
        <source>An object with UCX_, UBX_, USP_ or UCP_ hulls collides as these hulls.</source>
        <translation>带有 UCX_、UBX_、USP_ 或 UCP_ 碰撞体的对象，以这些碰撞体参与碰撞。</translation>
    </message>
</context>
<context>
    <name>help.cullable</name>
    <message>
        <source>It is hidden while an arriving character would pass through it.</source>
        <translation>入场的角色会穿过它时，将其隐藏。</translation>
    </message>
</context>
<context>
    <name>help.holes</name>
    <message>
        <source>A grey image of the heightmap&apos;s size. Where it is over half, there is no ground.</source>
        <translation>与高度图同样大小的灰度图。灰度超过一半的地方没有地面。</translation>
    </message>
</context>
<context>
    <name>help.ignore</name>
    <message>
        <source>Names of objects in the file that do not collide. * and ? are wildcards.</source>
        <translation>文件中不参与碰撞的对象名称。* 和 ? 是通配符。</translation>
    </message>
</context>
<context>
    <name>help.look_at</name>
    <message>
        <source>A reborn player faces this point.</source>
        <translation>重生后玩家面朝此点。</translation>
    </message>
</context>
<context>
    <name>help.min_z</name>
    <message>
        <source>A player who falls below it is reborn.</source>
        <translation>玩家掉到此高度以下就会触发坠落重生。</translation>
    </message>
</context>
<context>
    <name>help.movable</name>
    <message>
        <source>No safe point is recorded on it.</source>
        <translation>不会在它上面记录安全点。</translation>
    </message>
</context>
<context>
    <name>help.teleport_id</name>
    <message>
        <source>The teleportId of the game&apos;s requests. Without it, one is made from the names.</source>
        <translation>游戏请求中的 teleportId。不填则根据名称生成。</translation>
    </message>
</context>
<context>
    <name>help.tile_overlap</name>
    <message>
        <source>1 if neighbouring tiles repeat their shared edge.</source>
        <translation>如果相邻分块重复了共用的边，则为 1。</translation>
    </message>
</context>
<context>
    <name>help.water</name>
    <message>
        <source>It is drawn as water.</source>
        <translation>绘制为水面。</translation>
    </message>
</context>
<context>
    <name>import.add</name>
    <message>
        <source>add {row}</source>
        <translation>添加 {row}</translation>
    </message>
</context>
<context>
    <name>import.change</name>
    <message>
        <source>change {row} {field}: &quot;{before}&quot; → &quot;{after}&quot;</source>
        <translation>修改 {row} {field}：“{before}” → “{after}”</translation>
    </message>
</context>
<context>
    <name>import.done</name>
    <message>
        <source>Changes made: {count}.</source>
        <translation>已做修改：{count} 处。</translation>
    </message>
</context>
<context>
    <name>import.dropped</name>
    <message>
        <source>This refers to what is removed, and is removed too: {what}.</source>
        <translation>它引用了被删除的对象，因此一并删除：{what}。</translation>
    </message>
</context>
<context>
    <name>import.dry_run</name>
    <message>
        <source>Changes that an import would make: {count}.</source>
        <translation>导入将会修改：{count} 处。</translation>
    </message>
</context>
<context>
    <name>import.either_encoding</name>
    <message>
        <source>It was read as UTF-8, but could be GBK. If its names come out wrong, save it as &quot;CSV UTF-8&quot;.</source>
        <translation>它按 UTF-8 读取，但也可能是 GBK。如果名称不对，请另存为“CSV UTF-8”。</translation>
    </message>
</context>
<context>
    <name>import.encoding</name>
    <message>
        <source>This line is neither UTF-8 nor GBK. Save the file as UTF-8.</source>
        <translation>此行既不是 UTF-8 也不是 GBK。请把文件存为 UTF-8。</translation>
    </message>
</context>
<context>
    <name>import.help</name>
    <message>
        <source>Take exported tables back, or Unreal&apos;s actors into a level</source>
        <translation>导回已导出的表格，或把 Unreal 的 Actor 导入关卡</translation>
    </message>
</context>
<context>
    <name>import.help.dry_run</name>
    <message>
        <source>List the changes without making them</source>
        <translation>只列出修改，不实际执行</translation>
    </message>
</context>
<context>
    <name>import.help.files</name>
    <message>
        <source>Tables as CSV or JSON, or actors as T3D</source>
        <translation>CSV 或 JSON 格式的表格，或 T3D 格式的 Actor</translation>
    </message>
</context>
<context>
    <name>import.help.level</name>
    <message>
        <source>The level that takes the actors</source>
        <translation>接收这些 Actor 的关卡</translation>
    </message>
</context>
<context>
    <name>import.help.project</name>
    <message>
        <source>The project&apos;s folder</source>
        <translation>项目文件夹</translation>
    </message>
</context>
<context>
    <name>import.help.remove</name>
    <message>
        <source>Remove the objects that a table has no row for</source>
        <translation>删除表格中没有对应行的对象</translation>
    </message>
</context>
<context>
    <name>import.not_text</name>
    <message>
        <source>This is not a text file. Waygate imports CSV, JSON and T3D.</source>
        <translation>这不是文本文件。Waygate 可导入 CSV、JSON 和 T3D。</translation>
    </message>
</context>
<context>
    <name>import.note</name>
    <message>
        <source>{place}: {note}</source>
        <translation>{place}：{note}</translation>
    </message>
</context>
<context>
    <name>import.nothing_done</name>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
</context>
<context>
    <name>import.remove</name>
    <message>
        <source>remove {row}</source>
        <translation>删除 {row}</translation>
    </message>
</context>
<context>
    <name>import.same</name>
    <message>
        <source>There is nothing to change.</source>
        <translation>没有需要修改的内容。</translation>
    </message>
</context>
<context>
    <name>import.too_large</name>
    <message>
        <source>The text is larger than the limit of {limit} MiB.</source>
        <translation>文本超过了 {limit} MiB 的上限。</translation>
    </message>
</context>
<context>
    <name>import.workbook</name>
    <message>
        <source>This is a workbook or an archive. In Excel, save the sheet as CSV.</source>
        <translation>这是工作簿或压缩包。请在 Excel 中把工作表另存为 CSV。</translation>
    </message>
</context>
<context>
    <name>item.abandoned</name>
    <message>
        <source>request abandoned</source>
        <translation>请求已放弃</translation>
    </message>
</context>
<context>
    <name>item.accepted</name>
    <message>
        <source>accepted</source>
        <translation>已接受</translation>
    </message>
</context>
<context>
    <name>item.alarm</name>
    <message>
        <source>stall alarm</source>
        <translation>卡住告警</translation>
    </message>
</context>
<context>
    <name>item.answer</name>
    <message>
        <source>answer</source>
        <translation>回包</translation>
    </message>
</context>
<context>
    <name>item.awaiting</name>
    <message>
        <source>waiting for the answer</source>
        <translation>等待回包</translation>
    </message>
</context>
<context>
    <name>item.black</name>
    <message>
        <source>black</source>
        <translation>黑屏</translation>
    </message>
</context>
<context>
    <name>item.cancelled</name>
    <message>
        <source>cancelled: {name}</source>
        <translation>已取消：{name}</translation>
    </message>
</context>
<context>
    <name>item.delayed</name>
    <message>
        <source>{name} delayed</source>
        <translation>{name} 延迟</translation>
    </message>
</context>
<context>
    <name>item.disconnect</name>
    <message>
        <source>connection lost</source>
        <translation>连接断开</translation>
    </message>
</context>
<context>
    <name>item.doubled</name>
    <message>
        <source>{name} doubled</source>
        <translation>{name} 重复</translation>
    </message>
</context>
<context>
    <name>item.fade_in</name>
    <message>
        <source>fading in</source>
        <translation>淡入</translation>
    </message>
</context>
<context>
    <name>item.ground</name>
    <message>
        <source>ground confirmed</source>
        <translation>地面已确认</translation>
    </message>
</context>
<context>
    <name>item.ground_wait</name>
    <message>
        <source>waiting for ground</source>
        <translation>等待地面</translation>
    </message>
</context>
<context>
    <name>item.hang</name>
    <message>
        <source>{name} hangs</source>
        <translation>{name} 挂起</translation>
    </message>
</context>
<context>
    <name>item.load_done_gave_up</name>
    <message>
        <source>gave up</source>
        <translation>已放弃</translation>
    </message>
</context>
<context>
    <name>item.loading</name>
    <message>
        <source>Loading</source>
        <translation>Loading</translation>
    </message>
</context>
<context>
    <name>item.loading_timeout</name>
    <message>
        <source>timed out</source>
        <translation>已超时</translation>
    </message>
</context>
<context>
    <name>item.lost</name>
    <message>
        <source>{name} lost</source>
        <translation>{name} 丢失</translation>
    </message>
</context>
<context>
    <name>item.never_answered</name>
    <message>
        <source>never answered</source>
        <translation>始终无回包</translation>
    </message>
</context>
<context>
    <name>item.probe_gave_up</name>
    <message>
        <source>gave up</source>
        <translation>已放弃</translation>
    </message>
</context>
<context>
    <name>item.promoted</name>
    <message>
        <source>Loading, promoted</source>
        <translation>Loading（升格）</translation>
    </message>
</context>
<context>
    <name>item.rays</name>
    <message>
        <source>{name} of 9 rays hit</source>
        <translation>9 条射线命中 {name} 条</translation>
    </message>
</context>
<context>
    <name>item.refused</name>
    <message>
        <source>refused: {name}</source>
        <translation>被拒绝：{name}</translation>
    </message>
</context>
<context>
    <name>item.request</name>
    <message>
        <source>request</source>
        <translation>请求</translation>
    </message>
</context>
<context>
    <name>item.request_wait</name>
    <message>
        <source>waiting for the server</source>
        <translation>等待服务器</translation>
    </message>
</context>
<context>
    <name>item.seamless</name>
    <message>
        <source>seamless mask</source>
        <translation>无缝遮罩</translation>
    </message>
</context>
<context>
    <name>item.send</name>
    <message>
        <source>send {name}</source>
        <translation>第 {name} 次发送</translation>
    </message>
</context>
<context>
    <name>item.seq3_timeout</name>
    <message>
        <source>Seq3 timed out</source>
        <translation>Seq3 超时</translation>
    </message>
</context>
<context>
    <name>item.skill</name>
    <message>
        <source>fly-up skill</source>
        <translation>飞天技能</translation>
    </message>
</context>
<context>
    <name>item.skipped</name>
    <message>
        <source>black skipped: Loading is showing</source>
        <translation>跳过黑屏：Loading 显示中</translation>
    </message>
</context>
<context>
    <name>item.stale</name>
    <message>
        <source>stale notice ignored</source>
        <translation>已忽略过期通知</translation>
    </message>
</context>
<context>
    <name>item.streaming</name>
    <message>
        <source>streaming</source>
        <translation>流送</translation>
    </message>
</context>
<context>
    <name>item.switch</name>
    <message>
        <source>world switch to {name}</source>
        <translation>切换世界到 {name}</translation>
    </message>
</context>
<context>
    <name>item.transition</name>
    <message>
        <source>transition level</source>
        <translation>过场关卡</translation>
    </message>
</context>
<context>
    <name>item.unanswered</name>
    <message>
        <source>no answer</source>
        <translation>无回包</translation>
    </message>
</context>
<context>
    <name>item.uncovered_wait</name>
    <message>
        <source>uncovered wait</source>
        <translation>无遮挡等待</translation>
    </message>
</context>
<context>
    <name>item.wait_answered</name>
    <message>
        <source>answered</source>
        <translation>已回包</translation>
    </message>
</context>
<context>
    <name>item.wait_cancelled</name>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
</context>
<context>
    <name>item.window</name>
    <message>
        <source>window</source>
        <translation>总窗口</translation>
    </message>
</context>
<context>
    <name>json.bad_line</name>
    <message>
        <source>this is not a JSON object of at most 256 keys; see column {column}</source>
        <translation>这不是至多含 256 个键的 JSON 对象；见第 {column} 列</translation>
    </message>
</context>
<context>
    <name>json.field_type</name>
    <message>
        <source>&quot;{key}&quot; has a value of the wrong type</source>
        <translation>“{key}”的值类型不对</translation>
    </message>
</context>
<context>
    <name>json.no_time</name>
    <message>
        <source>an event needs &quot;t&quot;, its time in whole milliseconds</source>
        <translation>事件需要“t”，即以整数毫秒表示的时间</translation>
    </message>
</context>
<context>
    <name>json.unknown_event</name>
    <message>
        <source>there is no event &quot;{name}&quot;</source>
        <translation>没有事件“{name}”</translation>
    </message>
</context>
<context>
    <name>label.accepted</name>
    <message>
        <source>Accepted warnings</source>
        <translation>已接受的警告</translation>
    </message>
</context>
<context>
    <name>label.actors</name>
    <message>
        <source>Actors</source>
        <translation>Actor</translation>
    </message>
</context>
<context>
    <name>label.asks_for_black</name>
    <message>
        <source>Asks for black</source>
        <translation>要求黑屏</translation>
    </message>
</context>
<context>
    <name>label.at</name>
    <message>
        <source>At</source>
        <translation>时刻</translation>
    </message>
</context>
<context>
    <name>label.becomes</name>
    <message>
        <source>Becomes</source>
        <translation>导入为</translation>
    </message>
</context>
<context>
    <name>label.born</name>
    <message>
        <source>Born point</source>
        <translation>出生点</translation>
    </message>
</context>
<context>
    <name>label.box</name>
    <message>
        <source>Box</source>
        <translation>盒体</translation>
    </message>
</context>
<context>
    <name>label.box_component</name>
    <message>
        <source>Box component</source>
        <translation>盒体组件</translation>
    </message>
</context>
<context>
    <name>label.box_extent</name>
    <message>
        <source>Default box extent</source>
        <translation>默认盒体范围</translation>
    </message>
</context>
<context>
    <name>label.box_offset</name>
    <message>
        <source>Default box offset</source>
        <translation>默认盒体偏移</translation>
    </message>
</context>
<context>
    <name>label.by</name>
    <message>
        <source>By</source>
        <translation>延迟量</translation>
    </message>
</context>
<context>
    <name>label.call</name>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
</context>
<context>
    <name>label.cell_load</name>
    <message>
        <source>Cell load time</source>
        <translation>单元加载耗时</translation>
    </message>
</context>
<context>
    <name>label.cell_size</name>
    <message>
        <source>Cell size</source>
        <translation>单元大小</translation>
    </message>
</context>
<context>
    <name>label.center</name>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
</context>
<context>
    <name>label.choices</name>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
</context>
<context>
    <name>label.class</name>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
</context>
<context>
    <name>label.code</name>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
</context>
<context>
    <name>label.collision</name>
    <message>
        <source>Collides as</source>
        <translation>碰撞方式</translation>
    </message>
</context>
<context>
    <name>label.color</name>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
</context>
<context>
    <name>label.constants</name>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
</context>
<context>
    <name>label.controller</name>
    <message>
        <source>Controller of</source>
        <translation>控制器归属</translation>
    </message>
</context>
<context>
    <name>label.count</name>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
</context>
<context>
    <name>label.cullable</name>
    <message>
        <source>Cullable</source>
        <translation>可裁剪</translation>
    </message>
</context>
<context>
    <name>label.default</name>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
</context>
<context>
    <name>label.default_level</name>
    <message>
        <source>Default level</source>
        <translation>默认关卡</translation>
    </message>
</context>
<context>
    <name>label.description</name>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
</context>
<context>
    <name>label.dormant</name>
    <message>
        <source>Dormant</source>
        <translation>休眠</translation>
    </message>
</context>
<context>
    <name>label.duration</name>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
</context>
<context>
    <name>label.enter</name>
    <message>
        <source>Enter</source>
        <translation>进入</translation>
    </message>
</context>
<context>
    <name>label.event</name>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
</context>
<context>
    <name>label.expect_findings</name>
    <message>
        <source>Expected findings</source>
        <translation>预期诊断项</translation>
    </message>
</context>
<context>
    <name>label.extra</name>
    <message>
        <source>Extra fields</source>
        <translation>扩展字段</translation>
    </message>
</context>
<context>
    <name>label.fail</name>
    <message>
        <source>The load fails</source>
        <translation>加载失败</translation>
    </message>
</context>
<context>
    <name>label.fields</name>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
</context>
<context>
    <name>label.flow</name>
    <message>
        <source>Flow</source>
        <translation>流程</translation>
    </message>
</context>
<context>
    <name>label.folder</name>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
</context>
<context>
    <name>label.for</name>
    <message>
        <source>For</source>
        <translation>持续</translation>
    </message>
</context>
<context>
    <name>label.format</name>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
</context>
<context>
    <name>label.geometry</name>
    <message>
        <source>Geometry</source>
        <translation>几何体</translation>
    </message>
</context>
<context>
    <name>label.header</name>
    <message>
        <source>Header pattern</source>
        <translation>行头模式</translation>
    </message>
</context>
<context>
    <name>label.heightmap</name>
    <message>
        <source>Heightmap</source>
        <translation>高度图</translation>
    </message>
</context>
<context>
    <name>label.holes</name>
    <message>
        <source>Holes</source>
        <translation>孔洞</translation>
    </message>
</context>
<context>
    <name>label.id</name>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
</context>
<context>
    <name>label.ignore</name>
    <message>
        <source>Leave out</source>
        <translation>排除</translation>
    </message>
</context>
<context>
    <name>label.interval</name>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
</context>
<context>
    <name>label.keep</name>
    <message>
        <source>Marked to keep at</source>
        <translation>标记保留的阶段</translation>
    </message>
</context>
<context>
    <name>label.key</name>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
</context>
<context>
    <name>label.kill_volumes</name>
    <message>
        <source>Kill volumes</source>
        <translation>死亡区</translation>
    </message>
</context>
<context>
    <name>label.kind</name>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
</context>
<context>
    <name>label.label</name>
    <message>
        <source>Label</source>
        <translation>显示名称</translation>
    </message>
</context>
<context>
    <name>label.latency</name>
    <message>
        <source>Latency, one way</source>
        <translation>单程延迟</translation>
    </message>
</context>
<context>
    <name>label.leave</name>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
</context>
<context>
    <name>label.level</name>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>label.level_load</name>
    <message>
        <source>Level load time</source>
        <translation>关卡加载耗时</translation>
    </message>
</context>
<context>
    <name>label.level_script</name>
    <message>
        <source>Level script</source>
        <translation>关卡脚本</translation>
    </message>
</context>
<context>
    <name>label.loading_range</name>
    <message>
        <source>Loading range</source>
        <translation>加载范围</translation>
    </message>
</context>
<context>
    <name>label.location</name>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>label.look_at</name>
    <message>
        <source>LookAt</source>
        <translation>LookAt</translation>
    </message>
</context>
<context>
    <name>label.marker_component</name>
    <message>
        <source>Marker component</source>
        <translation>标记组件</translation>
    </message>
</context>
<context>
    <name>label.marker_flag</name>
    <message>
        <source>Marker switch</source>
        <translation>标记开关</translation>
    </message>
</context>
<context>
    <name>label.marker_flag_default</name>
    <message>
        <source>Marker is on by default</source>
        <translation>默认启用标记</translation>
    </message>
</context>
<context>
    <name>label.marker_offset</name>
    <message>
        <source>Default marker offset</source>
        <translation>默认标记偏移</translation>
    </message>
</context>
<context>
    <name>label.mesh</name>
    <message>
        <source>Mesh</source>
        <translation>网格体</translation>
    </message>
</context>
<context>
    <name>label.message</name>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
</context>
<context>
    <name>label.min_z</name>
    <message>
        <source>Lowest height</source>
        <translation>最低高度</translation>
    </message>
</context>
<context>
    <name>label.movable</name>
    <message>
        <source>Movable</source>
        <translation>可移动</translation>
    </message>
</context>
<context>
    <name>label.multi_process</name>
    <message>
        <source>Several processes</source>
        <translation>多进程</translation>
    </message>
</context>
<context>
    <name>label.name</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>label.nodes</name>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
</context>
<context>
    <name>label.object</name>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
</context>
<context>
    <name>label.of</name>
    <message>
        <source>Belongs to</source>
        <translation>所属对象</translation>
    </message>
</context>
<context>
    <name>label.op</name>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
</context>
<context>
    <name>label.own</name>
    <message>
        <source>{label}</source>
        <translation>{label}</translation>
    </message>
</context>
<context>
    <name>label.owners</name>
    <message>
        <source>Owners</source>
        <translation>持有者</translation>
    </message>
</context>
<context>
    <name>label.pitch</name>
    <message>
        <source>Pitch</source>
        <translation>俯仰</translation>
    </message>
</context>
<context>
    <name>label.placed</name>
    <message>
        <source>Placed in the map</source>
        <translation>预置在地图中</translation>
    </message>
</context>
<context>
    <name>label.play_in_editor</name>
    <message>
        <source>Play in editor</source>
        <translation>在编辑器中运行</translation>
    </message>
</context>
<context>
    <name>label.player</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
</context>
<context>
    <name>label.players</name>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
</context>
<context>
    <name>label.position</name>
    <message>
        <source>Position</source>
        <translation>坐标</translation>
    </message>
</context>
<context>
    <name>label.prefixes</name>
    <message>
        <source>Prefixes</source>
        <translation>前缀</translation>
    </message>
</context>
<context>
    <name>label.reason</name>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
</context>
<context>
    <name>label.reasons</name>
    <message>
        <source>Reasons</source>
        <translation>传送原因</translation>
    </message>
</context>
<context>
    <name>label.reborn_areas</name>
    <message>
        <source>Reborn areas</source>
        <translation>重生范围盒</translation>
    </message>
</context>
<context>
    <name>label.reborn_rules</name>
    <message>
        <source>Reborn rules</source>
        <translation>重生规则</translation>
    </message>
</context>
<context>
    <name>label.relative</name>
    <message>
        <source>Relative</source>
        <translation>相对</translation>
    </message>
</context>
<context>
    <name>label.remote</name>
    <message>
        <source>Owned remotely</source>
        <translation>由远端拥有</translation>
    </message>
</context>
<context>
    <name>label.removed</name>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
</context>
<context>
    <name>label.retcode</name>
    <message>
        <source>Return code</source>
        <translation>返回码</translation>
    </message>
</context>
<context>
    <name>label.roll</name>
    <message>
        <source>Roll</source>
        <translation>翻滚</translation>
    </message>
</context>
<context>
    <name>label.rule</name>
    <message>
        <source>Reborn rule</source>
        <translation>重生规则</translation>
    </message>
</context>
<context>
    <name>label.rules</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
</context>
<context>
    <name>label.scale</name>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
</context>
<context>
    <name>label.seamless</name>
    <message>
        <source>Seamless</source>
        <translation>无缝</translation>
    </message>
</context>
<context>
    <name>label.show_info</name>
    <message>
        <source>ShowInfo</source>
        <translation>ShowInfo</translation>
    </message>
</context>
<context>
    <name>label.size</name>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
</context>
<context>
    <name>label.skip_notify</name>
    <message>
        <source>Skip the notification</source>
        <translation>跳过通知</translation>
    </message>
</context>
<context>
    <name>label.sources</name>
    <message>
        <source>Source positions</source>
        <translation>源码位置</translation>
    </message>
</context>
<context>
    <name>label.steps</name>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
</context>
<context>
    <name>label.streaming</name>
    <message>
        <source>Streaming</source>
        <translation>流送</translation>
    </message>
</context>
<context>
    <name>label.sublevel</name>
    <message>
        <source>Sublevel</source>
        <translation>子关卡</translation>
    </message>
</context>
<context>
    <name>label.target</name>
    <message>
        <source>Target</source>
        <translation>目标点</translation>
    </message>
</context>
<context>
    <name>label.teleport_id</name>
    <message>
        <source>Teleport id</source>
        <translation>传送 ID</translation>
    </message>
</context>
<context>
    <name>label.tick</name>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
</context>
<context>
    <name>label.tile_overlap</name>
    <message>
        <source>Tile overlap</source>
        <translation>分块重叠</translation>
    </message>
</context>
<context>
    <name>label.transition_level</name>
    <message>
        <source>Transition level</source>
        <translation>过场关卡</translation>
    </message>
</context>
<context>
    <name>label.type</name>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
</context>
<context>
    <name>label.unit</name>
    <message>
        <source>One unit is</source>
        <translation>一个单位等于</translation>
    </message>
</context>
<context>
    <name>label.unreal_classes</name>
    <message>
        <source>Unreal classes</source>
        <translation>Unreal 类</translation>
    </message>
</context>
<context>
    <name>label.unreal_name</name>
    <message>
        <source>Unreal actor</source>
        <translation>Unreal Actor</translation>
    </message>
</context>
<context>
    <name>label.unreal_property</name>
    <message>
        <source>Unreal property</source>
        <translation>Unreal 属性</translation>
    </message>
</context>
<context>
    <name>label.up</name>
    <message>
        <source>Up axis</source>
        <translation>向上轴</translation>
    </message>
</context>
<context>
    <name>label.uptime</name>
    <message>
        <source>Uptime</source>
        <translation>已运行时间</translation>
    </message>
</context>
<context>
    <name>label.use_seamless_travel</name>
    <message>
        <source>Seamless travel</source>
        <translation>无缝切换</translation>
    </message>
</context>
<context>
    <name>label.water</name>
    <message>
        <source>Water</source>
        <translation>水面</translation>
    </message>
</context>
<context>
    <name>label.when</name>
    <message>
        <source>When</source>
        <translation>条件</translation>
    </message>
</context>
<context>
    <name>label.why</name>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
</context>
<context>
    <name>label.world</name>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
</context>
<context>
    <name>label.yaw</name>
    <message>
        <source>Yaw</source>
        <translation>朝向</translation>
    </message>
</context>
<context>
    <name>landing.below_min_z</name>
    <message>
        <source>The player lands below the level&apos;s min_z of {z} cm, and every reborn brings them back there.</source>
        <translation>玩家的落点低于关卡的 min_z（{z} 厘米），每次重生都会回到那里。</translation>
    </message>
</context>
<context>
    <name>landing.blocked</name>
    <message>
        <source>The player arrives inside &quot;{geometry}&quot;.</source>
        <translation>玩家到达时陷在“{geometry}”内部。</translation>
    </message>
</context>
<context>
    <name>landing.good</name>
    <message>
        <source>All 9 rays find ground, and the capsule fits.</source>
        <translation>9 条射线全部命中地面，且容得下胶囊体。</translation>
    </message>
</context>
<context>
    <name>landing.kill_volume</name>
    <message>
        <source>The player lands in the kill volume &quot;{volume}&quot;, and every reborn brings them back to it.</source>
        <translation>玩家落在死亡区“{volume}”内，每次重生都会回到那里。</translation>
    </message>
</context>
<context>
    <name>landing.no_ray</name>
    <message>
        <source>No ray finds ground at the target, so the player will be stuck behind the cover for ever.</source>
        <translation>目标点没有任何射线命中地面，玩家会永远卡在遮挡里。</translation>
    </message>
</context>
<context>
    <name>landing.some_rays</name>
    <message>
        <source>Only {hits} of the 9 rays find ground at the target, so the player will be stuck behind the cover for ever.</source>
        <translation>目标点的 9 条射线只有 {hits} 条命中地面，玩家会永远卡在遮挡里。</translation>
    </message>
</context>
<context>
    <name>lane.black</name>
    <message>
        <source>Black</source>
        <translation>黑屏</translation>
    </message>
</context>
<context>
    <name>lane.blinks</name>
    <message>
        <source>Blinks</source>
        <translation>战斗位移</translation>
    </message>
</context>
<context>
    <name>lane.episodes</name>
    <message>
        <source>Episodes</source>
        <translation>片段</translation>
    </message>
</context>
<context>
    <name>lane.faults</name>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
</context>
<context>
    <name>lane.findings</name>
    <message>
        <source>Findings</source>
        <translation>诊断项</translation>
    </message>
</context>
<context>
    <name>lane.load_done</name>
    <message>
        <source>LoadDone</source>
        <translation>LoadDone</translation>
    </message>
</context>
<context>
    <name>lane.loading</name>
    <message>
        <source>Loading</source>
        <translation>Loading</translation>
    </message>
</context>
<context>
    <name>lane.lock</name>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
</context>
<context>
    <name>lane.moves</name>
    <message>
        <source>Moves</source>
        <translation>位移</translation>
    </message>
</context>
<context>
    <name>lane.network</name>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
</context>
<context>
    <name>lane.owned</name>
    <message>
        <source>{lane}: {owner}</source>
        <translation>{lane}：{owner}</translation>
    </message>
</context>
<context>
    <name>lane.phase</name>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
</context>
<context>
    <name>lane.phrase</name>
    <message>
        <source>{start} · {word}</source>
        <translation>{start} · {word}</translation>
    </message>
</context>
<context>
    <name>lane.probe</name>
    <message>
        <source>Ground probe</source>
        <translation>贴地预检</translation>
    </message>
</context>
<context>
    <name>lane.reborns</name>
    <message>
        <source>Reborns</source>
        <translation>坠落重生</translation>
    </message>
</context>
<context>
    <name>lane.seamless</name>
    <message>
        <source>Seamless mask</source>
        <translation>无缝遮罩</translation>
    </message>
</context>
<context>
    <name>lane.sequence</name>
    <message>
        <source>Sequences</source>
        <translation>过场序列</translation>
    </message>
</context>
<context>
    <name>lane.streaming</name>
    <message>
        <source>Streaming</source>
        <translation>流送</translation>
    </message>
</context>
<context>
    <name>lane.teleports</name>
    <message>
        <source>Teleports</source>
        <translation>传送</translation>
    </message>
</context>
<context>
    <name>lane.travel</name>
    <message>
        <source>Map travel</source>
        <translation>切图</translation>
    </message>
</context>
<context>
    <name>lane.word</name>
    <message>
        <source>{name}</source>
        <translation>{name}</translation>
    </message>
</context>
<context>
    <name>learn.at.answered</name>
    <message>
        <source>Add it where LoadDone&apos;s answer arrives.</source>
        <translation>加在收到 LoadDone 回包的地方。</translation>
    </message>
</context>
<context>
    <name>learn.at.black_closed</name>
    <message>
        <source>Add it where an owner takes its black down.</source>
        <translation>加在持有者撤掉自己的黑屏的地方。</translation>
    </message>
</context>
<context>
    <name>learn.at.black_opened</name>
    <message>
        <source>Add it where an owner raises black.</source>
        <translation>加在持有者打开黑屏的地方。</translation>
    </message>
</context>
<context>
    <name>learn.at.black_skipped</name>
    <message>
        <source>Add it where black is skipped because Loading is showing.</source>
        <translation>加在因 Loading 正在显示而跳过黑屏的地方。</translation>
    </message>
</context>
<context>
    <name>learn.at.finished</name>
    <message>
        <source>Add it where a teleport ends.</source>
        <translation>加在传送结束的地方。</translation>
    </message>
</context>
<context>
    <name>learn.at.gave_up</name>
    <message>
        <source>Add it where the client stops resending LoadDone.</source>
        <translation>加在客户端停止重发 LoadDone 的地方。</translation>
    </message>
</context>
<context>
    <name>learn.at.ground</name>
    <message>
        <source>Add it where all nine rays have hit.</source>
        <translation>加在九条射线全部命中的地方。</translation>
    </message>
</context>
<context>
    <name>learn.at.loading_closed</name>
    <message>
        <source>Add it where the Loading view goes.</source>
        <translation>加在 Loading 界面消失的地方。</translation>
    </message>
</context>
<context>
    <name>learn.at.loading_opened</name>
    <message>
        <source>Add it where the Loading view appears.</source>
        <translation>加在 Loading 界面出现的地方。</translation>
    </message>
</context>
<context>
    <name>learn.at.mask_closed</name>
    <message>
        <source>Add it where the seamless mask comes down.</source>
        <translation>加在撤掉无缝遮罩的地方。</translation>
    </message>
</context>
<context>
    <name>learn.at.mask_opened</name>
    <message>
        <source>Add it where the seamless mask goes up.</source>
        <translation>加在打开无缝遮罩的地方。</translation>
    </message>
</context>
<context>
    <name>learn.at.promoted</name>
    <message>
        <source>Add it where a seamless teleport is promoted to Loading.</source>
        <translation>加在无缝传送升格为 Loading 的地方。</translation>
    </message>
</context>
<context>
    <name>learn.at.reborn_finished</name>
    <message>
        <source>Add it where a reborn&apos;s black comes down.</source>
        <translation>加在坠落重生撤掉黑屏的地方。</translation>
    </message>
</context>
<context>
    <name>learn.at.sent</name>
    <message>
        <source>Add it where LoadDone is sent, each resend too.</source>
        <translation>加在发送 LoadDone 的地方，每次重发也要打印。</translation>
    </message>
</context>
<context>
    <name>learn.at.stall</name>
    <message>
        <source>Add it to the alarm of a long wait for ground.</source>
        <translation>加在等待地面过久的告警处。</translation>
    </message>
</context>
<context>
    <name>learn.at.started</name>
    <message>
        <source>Add it where the local player&apos;s teleport begins.</source>
        <translation>加在本地玩家传送开始的地方。</translation>
    </message>
</context>
<context>
    <name>learn.bad_answer</name>
    <message>
        <source>The script that reads the source gave an unreadable answer: {cause}</source>
        <translation>读取源码的脚本给出了无法解析的结果：{cause}</translation>
    </message>
</context>
<context>
    <name>learn.cancelled</name>
    <message>
        <source>Reading the source was cancelled.</source>
        <translation>已取消读取源码。</translation>
    </message>
</context>
<context>
    <name>learn.clue.beside</name>
    <message>
        <source>Beside it stands {text}.</source>
        <translation>它旁边是 {text}。</translation>
    </message>
</context>
<context>
    <name>learn.clue.class</name>
    <message>
        <source>It is in {text}.</source>
        <translation>它位于 {text}。</translation>
    </message>
</context>
<context>
    <name>learn.clue.comment</name>
    <message>
        <source>The function&apos;s comment says &quot;{text}&quot;.</source>
        <translation>函数的注释写着“{text}”。</translation>
    </message>
</context>
<context>
    <name>learn.clue.condition</name>
    <message>
        <source>It depends on {text}.</source>
        <translation>它的条件是 {text}。</translation>
    </message>
</context>
<context>
    <name>learn.clue.function</name>
    <message>
        <source>The function is {text}.</source>
        <translation>所在函数是 {text}。</translation>
    </message>
</context>
<context>
    <name>learn.clue.known</name>
    <message>
        <source>It has the built-in words &quot;{text}&quot;.</source>
        <translation>它使用内置文案“{text}”。</translation>
    </message>
</context>
<context>
    <name>learn.clue.message</name>
    <message>
        <source>The message says &quot;{text}&quot;.</source>
        <translation>日志写着“{text}”。</translation>
    </message>
</context>
<context>
    <name>learn.clue.paired</name>
    <message>
        <source>The other half of its pair is at {text}.</source>
        <translation>与它成对的另一行在 {text}。</translation>
    </message>
</context>
<context>
    <name>learn.clue.reached</name>
    <message>
        <source>The teleport comes here from {text}.</source>
        <translation>传送从 {text} 调用到这里。</translation>
    </message>
</context>
<context>
    <name>learn.confirm_needs_write</name>
    <message>
        <source>--confirm needs --write.</source>
        <translation>--confirm 需要与 --write 一起使用。</translation>
    </message>
</context>
<context>
    <name>learn.constant</name>
    <message>
        <source>{key}  {name} = {value} (project: {project})</source>
        <translation>{key}  {name} = {value}（项目：{project}）</translation>
    </message>
</context>
<context>
    <name>learn.constant.not_applied</name>
    <message>
        <source>Not applied. {doubt}</source>
        <translation>未采用。{doubt}</translation>
    </message>
</context>
<context>
    <name>learn.constant.unknown</name>
    <message>
        <source>Only the running game knows its value.</source>
        <translation>它的值只有游戏运行时才能确定。</translation>
    </message>
</context>
<context>
    <name>learn.constant.unsure</name>
    <message>
        <source>Its name or unit is unclear, or another constant fits too.</source>
        <translation>它的名称或单位不明确，或者另一个常量也符合。</translation>
    </message>
</context>
<context>
    <name>learn.doubt.ambiguous</name>
    <message>
        <source>But it fits {text} as well.</source>
        <translation>但它同样符合 {text}。</translation>
    </message>
</context>
<context>
    <name>learn.doubt.intruder</name>
    <message>
        <source>No prefix tells its lines from those of {place}; reword one of them.</source>
        <translation>没有前缀能把它与 {place} 的日志区分开；请修改其中一条的文案。</translation>
    </message>
</context>
<context>
    <name>learn.doubt.no_prefix</name>
    <message>
        <source>Its message does not begin with fixed words, so no rule can match it.</source>
        <translation>它的开头不是固定文字，因此无法用规则匹配。</translation>
    </message>
</context>
<context>
    <name>learn.doubt.optional</name>
    <message>
        <source>A verdict does not need this event, so it is only offered.</source>
        <translation>结论不依赖这个事件，因此只作为建议。</translation>
    </message>
</context>
<context>
    <name>learn.doubt.project</name>
    <message>
        <source>But the project&apos;s rules make it {event}.</source>
        <translation>但项目的规则把它当作 {event}。</translation>
    </message>
</context>
<context>
    <name>learn.doubt.repeats</name>
    <message>
        <source>But {text} logs the same event on the same path.</source>
        <translation>但 {text} 在同一条路径上记录了同一事件。</translation>
    </message>
</context>
<context>
    <name>learn.doubt.resends</name>
    <message>
        <source>But it logs only resends, and no line of the first sending is sure.</source>
        <translation>但它只记录重发，而首次发送的日志行还不能确定。</translation>
    </message>
</context>
<context>
    <name>learn.doubt.second</name>
    <message>
        <source>But {text} is the likelier line for this event.</source>
        <translation>但 {text} 更像是这个事件的日志。</translation>
    </message>
</context>
<context>
    <name>learn.doubt.untied</name>
    <message>
        <source>But neither its words nor any call ties it to a teleport.</source>
        <translation>但它的措辞和调用关系都与传送无关。</translation>
    </message>
</context>
<context>
    <name>learn.doubt.weak</name>
    <message>
        <source>That is too little to be sure.</source>
        <translation>这些依据不足以确定。</translation>
    </message>
</context>
<context>
    <name>learn.drift</name>
    <message>
        <source>{name} is {value} in the game, but {key} is {project} in the project.</source>
        <translation>游戏中 {name} 是 {value}，但项目中 {key} 是 {project}。</translation>
    </message>
</context>
<context>
    <name>learn.drift.advice</name>
    <message>
        <source>Take the game&apos;s value over with waygate learn --write, or change it back in the game.</source>
        <translation>用 waygate learn --write 采用游戏的值，或在游戏中把它改回去。</translation>
    </message>
</context>
<context>
    <name>learn.edit</name>
    <message>
        <source>Learn from the source</source>
        <translation>从源码学习</translation>
    </message>
</context>
<context>
    <name>learn.gone</name>
    <message>
        <source>No log call can print &quot;{prefix}&quot;, a prefix of the rule for {event}.</source>
        <translation>没有日志调用能打印“{prefix}”，它是 {event} 规则的一个前缀。</translation>
    </message>
</context>
<context>
    <name>learn.gone.advice</name>
    <message>
        <source>If the line was reworded, take the new words over with waygate learn --write. Remove the prefix once no build prints it.</source>
        <translation>如果文案改了，用 waygate learn --write 采用新文案。不再有版本打印该前缀后，请删除它。</translation>
    </message>
</context>
<context>
    <name>learn.gone.was</name>
    <message>
        <source>It was learned from {place}.</source>
        <translation>它学自 {place}。</translation>
    </message>
</context>
<context>
    <name>learn.heading.constants</name>
    <message>
        <source>Constants:</source>
        <translation>常量：</translation>
    </message>
</context>
<context>
    <name>learn.heading.doubtful</name>
    <message>
        <source>Not applied. To take one, add --write --confirm FILE:LINE:</source>
        <translation>未采用。要采用其中一条，请加上 --write --confirm FILE:LINE：</translation>
    </message>
</context>
<context>
    <name>learn.heading.rules</name>
    <message>
        <source>Log rules:</source>
        <translation>日志规则：</translation>
    </message>
</context>
<context>
    <name>learn.heading.silent</name>
    <message>
        <source>A verdict needs these events, and no line was found for them:</source>
        <translation>结论需要这些事件，但没有找到对应的日志：</translation>
    </message>
</context>
<context>
    <name>learn.help</name>
    <message>
        <source>Find the log rules and constants in the game&apos;s TypeScript</source>
        <translation>从游戏的 TypeScript 中找出日志规则和常量</translation>
    </message>
</context>
<context>
    <name>learn.help.confirm</name>
    <message>
        <source>Save the doubtful proposal at FILE:LINE too</source>
        <translation>同时保存位于 FILE:LINE 的待确认建议</translation>
    </message>
</context>
<context>
    <name>learn.help.logs</name>
    <message>
        <source>Sample logs, which confirm or reject proposals</source>
        <translation>样本日志，用来确认或否定建议</translation>
    </message>
</context>
<context>
    <name>learn.help.project</name>
    <message>
        <source>The project to compare with</source>
        <translation>用来对比的项目</translation>
    </message>
</context>
<context>
    <name>learn.help.source</name>
    <message>
        <source>Folders or files of TypeScript</source>
        <translation>TypeScript 文件夹或文件</translation>
    </message>
</context>
<context>
    <name>learn.help.write</name>
    <message>
        <source>Save the sure rules and constants in the project</source>
        <translation>把确定的规则和常量保存到项目中</translation>
    </message>
</context>
<context>
    <name>learn.no_node</name>
    <message>
        <source>Reading TypeScript needs Node.js and the TypeScript compiler. On Debian or Ubuntu: sudo apt install nodejs node-typescript. On Windows, install Node.js; the compiler comes with Waygate. Elsewhere, install Node.js, run npm install -g typescript@4.8, and set NODE_PATH to what npm root -g prints.</source>
        <translation>读取 TypeScript 需要 Node.js 和 TypeScript 编译器。在 Debian 或 Ubuntu 上：sudo apt install nodejs node-typescript。在 Windows 上只需安装 Node.js，编译器已随 Waygate 提供。在其他系统上，请安装 Node.js，运行 npm install -g typescript@4.8，并把 NODE_PATH 设为 npm root -g 输出的路径。</translation>
    </message>
</context>
<context>
    <name>learn.no_proposal</name>
    <message>
        <source>--confirm {place}: nothing there can be taken over. Give FILE:LINE as the report shows it.</source>
        <translation>--confirm {place}：该处没有可采用的内容。请按报告中的写法给出 FILE:LINE。</translation>
    </message>
</context>
<context>
    <name>learn.no_script</name>
    <message>
        <source>This part of Waygate is missing. Install Waygate again, or build it with nodejs and node-typescript installed.</source>
        <translation>缺少 Waygate 的这个文件。请重新安装 Waygate，或在装好 nodejs 和 node-typescript 后重新构建。</translation>
    </message>
</context>
<context>
    <name>learn.no_source</name>
    <message>
        <source>There is no such folder or file.</source>
        <translation>该文件夹或文件不存在。</translation>
    </message>
</context>
<context>
    <name>learn.nothing</name>
    <message>
        <source>Found no log call, such as Log.Info(ELogModule.X, ELogAuthor.Y, &apos;message&apos;), and no known constant, such as {constant}. TypeScript files read: {files}. node_modules and .d.ts files are left out.</source>
        <translation>没有找到日志调用（如 Log.Info(ELogModule.X, ELogAuthor.Y, &apos;message&apos;)），也没有找到已知常量（如 {constant}）。已读取的 TypeScript 文件：{files}。node_modules 和 .d.ts 文件不会读取。</translation>
    </message>
</context>
<context>
    <name>learn.nothing_readable</name>
    <message>
        <source>{nothing} {place} could not be parsed: {cause}</source>
        <translation>{nothing}{place} 无法解析：{cause}</translation>
    </message>
</context>
<context>
    <name>learn.remark.confirmed</name>
    <message>
        <source>The project&apos;s rules confirm it.</source>
        <translation>项目的规则已确认它。</translation>
    </message>
</context>
<context>
    <name>learn.remark.no_owner</name>
    <message>
        <source>The name under which a teleport holds black was not found; add it to the rule&apos;s owners.</source>
        <translation>没有找到传送持有黑屏时使用的名称；请把它加到规则的 owners 中。</translation>
    </message>
</context>
<context>
    <name>learn.sample.confirmed</name>
    <message>
        <source>They come just when this event does, which confirms it.</source>
        <translation>它们恰好在该事件发生时出现，因此得到确认。</translation>
    </message>
</context>
<context>
    <name>learn.sample.counts</name>
    <message>
        <source>Lines in the sample logs: {lines}, with {teleports} teleports.</source>
        <translation>样本日志中有 {lines} 行，传送 {teleports} 次。</translation>
    </message>
</context>
<context>
    <name>learn.sample.none</name>
    <message>
        <source>The sample logs do not have it.</source>
        <translation>样本日志中没有它。</translation>
    </message>
</context>
<context>
    <name>learn.sample.rejected</name>
    <message>
        <source>But in the sample logs its lines do not come when this event does.</source>
        <translation>但在样本日志中，它出现的时机与该事件不符。</translation>
    </message>
</context>
<context>
    <name>learn.saved</name>
    <message>
        <source>Saved {files}.</source>
        <translation>已保存 {files}。</translation>
    </message>
</context>
<context>
    <name>learn.script_failed</name>
    <message>
        <source>Node stopped before the source was read: {cause}</source>
        <translation>Node 在读完源码之前停止了：{cause}</translation>
    </message>
</context>
<context>
    <name>learn.sentences</name>
    <message>
        <source>{first} {second}</source>
        <translation>{first}{second}</translation>
    </message>
</context>
<context>
    <name>learn.site.exact</name>
    <message>
        <source>That is in {function}.</source>
        <translation>位置在 {function} 中。</translation>
    </message>
</context>
<context>
    <name>learn.site.near</name>
    <message>
        <source>Look near {function}.</source>
        <translation>请在 {function} 附近查找。</translation>
    </message>
</context>
<context>
    <name>learn.site.offered</name>
    <message>
        <source>Or confirm the line at {place}, if it is this event.</source>
        <translation>如果 {place} 的日志就是该事件，也可以直接确认它。</translation>
    </message>
</context>
<context>
    <name>learn.summary</name>
    <message>
        <source>Files: {files}. Log calls: {calls}. Rules: {sure} sure, {doubtful} to confirm. Constants: {constants}. Events with no line: {silent}.</source>
        <translation>文件：{files}。日志调用：{calls}。规则：{sure} 条确定，{doubtful} 条待确认。常量：{constants}。没有日志的事件：{silent}。</translation>
    </message>
</context>
<context>
    <name>learn.summary.weighed</name>
    <message>
        <source>The client is large, so only the {calls} log calls that are nearest to the teleport&apos;s code were weighed. To have others weighed, give only their folders and the teleport&apos;s.</source>
        <translation>客户端较大，因此只评估了离传送代码最近的 {calls} 个日志调用。要评估其他调用，请只指定它们所在的文件夹和传送代码的文件夹。</translation>
    </message>
</context>
<context>
    <name>learn.unchanged</name>
    <message>
        <source>The project has all of this already.</source>
        <translation>项目中已有这些内容。</translation>
    </message>
</context>
<context>
    <name>learn.unreadable</name>
    <message>
        <source>This file could not be parsed: {cause}</source>
        <translation>无法解析该文件：{cause}</translation>
    </message>
</context>
<context>
    <name>learn.unreadable.advice</name>
    <message>
        <source>Log calls and constants in it may be missed. If its syntax is newer than the installed TypeScript, set NODE_PATH to a folder that holds a newer one.</source>
        <translation>其中的日志调用和常量可能被遗漏。如果它的语法比已安装的 TypeScript 新，请把 NODE_PATH 设为含有新版本的文件夹。</translation>
    </message>
</context>
<context>
    <name>learn.unticked</name>
    <message>
        <source>It is not ticked.</source>
        <translation>未勾选。</translation>
    </message>
</context>
<context>
    <name>link.show_type</name>
    <message>
        <source>{key} must be fly or fade</source>
        <translation>{key} 必须是 fly 或 fade</translation>
    </message>
</context>
<context>
    <name>listen.connected</name>
    <message>
        <source>{player} connected from {address}.</source>
        <translation>{player} 已从 {address} 连接。</translation>
    </message>
</context>
<context>
    <name>listen.episode</name>
    <message>
        <source>{time}  {player}: {verdict}</source>
        <translation>{time}  {player}：{verdict}</translation>
    </message>
</context>
<context>
    <name>listen.help</name>
    <message>
        <source>Take live games and piped logs over TCP</source>
        <translation>通过 TCP 接收运行中的游戏和管道传来的日志</translation>
    </message>
</context>
<context>
    <name>listen.help.address</name>
    <message>
        <source>Listen there instead of on 127.0.0.1; this needs a token</source>
        <translation>在此地址而不是 127.0.0.1 上监听；需要令牌</translation>
    </message>
</context>
<context>
    <name>listen.help.once</name>
    <message>
        <source>Report and end when the first game disconnects</source>
        <translation>第一个游戏断开时输出报告并退出</translation>
    </message>
</context>
<context>
    <name>listen.help.port</name>
    <message>
        <source>The port; 7437 unless given, and 0 for any that is free</source>
        <translation>端口；默认 7437，0 表示任意空闲端口</translation>
    </message>
</context>
<context>
    <name>listen.help.push</name>
    <message>
        <source>Give each game the project&apos;s constants, ShowInfo and areas</source>
        <translation>把项目的常量、ShowInfo 和范围盒推送给每个游戏</translation>
    </message>
</context>
<context>
    <name>listen.help.token</name>
    <message>
        <source>What every game must give; WAYGATE_TOKEN can hold it instead</source>
        <translation>每个游戏都必须提供的令牌；也可放在 WAYGATE_TOKEN 中</translation>
    </message>
</context>
<context>
    <name>listen.help.trace</name>
    <message>
        <source>Write a trace as the events come</source>
        <translation>随事件到达写入回放文件</translation>
    </message>
</context>
<context>
    <name>listen.left</name>
    <message>
        <source>{player} has left. Events: {events}, dropped: {dropped}, bad lines: {bad}.</source>
        <translation>{player} 已离开。事件：{events}，丢弃：{dropped}，无效行：{bad}。</translation>
    </message>
</context>
<context>
    <name>listen.no_farewell</name>
    <message>
        <source>{player} did not say record_ended, so its last events may be lost.</source>
        <translation>{player} 没有发送 record_ended，它最后的事件可能已丢失。</translation>
    </message>
</context>
<context>
    <name>listen.problem</name>
    <message>
        <source>{player}: {problem}</source>
        <translation>{player}：{problem}</translation>
    </message>
</context>
<context>
    <name>listen.push_failed</name>
    <message>
        <source>{player} turned the project&apos;s values down: {problem}</source>
        <translation>{player} 拒绝了项目的配置：{problem}</translation>
    </message>
</context>
<context>
    <name>listen.push_needs_project</name>
    <message>
        <source>--push needs --project</source>
        <translation>--push 需要 --project</translation>
    </message>
</context>
<context>
    <name>listen.pushed</name>
    <message>
        <source>{player} has taken the project&apos;s values.</source>
        <translation>{player} 已应用项目的配置。</translation>
    </message>
</context>
<context>
    <name>listen.ready</name>
    <message>
        <source>Listening on {address}:{port}. Ctrl+C ends it and prints the report.</source>
        <translation>正在监听 {address}:{port}。按 Ctrl+C 结束并输出报告。</translation>
    </message>
</context>
<context>
    <name>live.bad_address</name>
    <message>
        <source>&quot;{address}&quot; is not a numeric address, such as 127.0.0.1</source>
        <translation>“{address}”不是数字形式的地址（如 127.0.0.1）</translation>
    </message>
</context>
<context>
    <name>live.bad_port</name>
    <message>
        <source>a port is a number from 0 to 65535</source>
        <translation>端口应为 0 到 65535 的数字</translation>
    </message>
</context>
<context>
    <name>live.cannot_listen</name>
    <message>
        <source>cannot listen on {address}, port {port}: {problem}</source>
        <translation>无法监听 {address} 的端口 {port}：{problem}</translation>
    </message>
</context>
<context>
    <name>live.full</name>
    <message>
        <source>The recording is full at {count} events. Save it and listen again.</source>
        <translation>记录已达 {count} 个事件的上限。请保存后重新监听。</translation>
    </message>
</context>
<context>
    <name>live.http</name>
    <message>
        <source>it speaks HTTP</source>
        <translation>对方使用的是 HTTP</translation>
    </message>
</context>
<context>
    <name>live.long_line</name>
    <message>
        <source>a line is longer than {bytes} bytes</source>
        <translation>有一行超过了 {bytes} 字节</translation>
    </message>
</context>
<context>
    <name>live.needs_token</name>
    <message>
        <source>its first line does not give the token</source>
        <translation>其首行没有提供令牌</translation>
    </message>
</context>
<context>
    <name>live.no_hello</name>
    <message>
        <source>its first line must be a greeting with the key &quot;waygate&quot;</source>
        <translation>其首行必须是带有“waygate”键的握手消息</translation>
    </message>
</context>
<context>
    <name>live.refused</name>
    <message>
        <source>A connection from {address} was refused: {cause}.</source>
        <translation>已拒绝来自 {address} 的连接：{cause}。</translation>
    </message>
</context>
<context>
    <name>live.token_needed</name>
    <message>
        <source>other machines can reach {address}, so it needs a token of at least {count} characters</source>
        <translation>其他机器可以访问 {address}，因此需要至少 {count} 个字符的令牌</translation>
    </message>
</context>
<context>
    <name>live.too_many</name>
    <message>
        <source>{count} games are connected already</source>
        <translation>已有 {count} 个游戏连接</translation>
    </message>
</context>
<context>
    <name>live.too_many_games</name>
    <message>
        <source>this recording has {count} games already</source>
        <translation>此记录中已有 {count} 个游戏</translation>
    </message>
</context>
<context>
    <name>live.trace_failed</name>
    <message>
        <source>The trace breaks off here: {cause}.</source>
        <translation>回放文件到此中断：{cause}。</translation>
    </message>
</context>
<context>
    <name>live.version</name>
    <message>
        <source>this Waygate speaks only version {version} of the protocol</source>
        <translation>此 Waygate 只支持第 {version} 版协议</translation>
    </message>
</context>
<context>
    <name>logs.archive_damaged</name>
    <message>
        <source>This archive is damaged or incomplete: {cause}</source>
        <translation>压缩包已损坏或不完整：{cause}</translation>
    </message>
</context>
<context>
    <name>logs.archive_depth</name>
    <message>
        <source>Archives are opened only {most} deep inside one another.</source>
        <translation>嵌套的压缩包最多打开 {most} 层。</translation>
    </message>
</context>
<context>
    <name>logs.archive_encrypted</name>
    <message>
        <source>This archive needs a password. Unpack it first, and open the folder.</source>
        <translation>此压缩包需要密码。请先解压，再打开文件夹。</translation>
    </message>
</context>
<context>
    <name>logs.archive_entries</name>
    <message>
        <source>This archive holds more than {most} files.</source>
        <translation>此压缩包内的文件超过 {most} 个。</translation>
    </message>
</context>
<context>
    <name>logs.archive_method</name>
    <message>
        <source>This archive is packed in a way that Waygate cannot unpack ({cause}). Unpack it first, and open the folder.</source>
        <translation>Waygate 无法解开这种压缩方式（{cause}）。请先解压，再打开文件夹。</translation>
    </message>
</context>
<context>
    <name>logs.archive_size</name>
    <message>
        <source>This archive unpacks to more than {most} MiB, the limit for one of its size. If it really holds logs, unpack it first.</source>
        <translation>这个压缩包解开后超过 {most} MiB，即该大小的压缩包的上限。如果里面确实是日志，请先解压。</translation>
    </message>
</context>
<context>
    <name>logs.bad_expression</name>
    <message>
        <source>This is not a regular expression: {cause}</source>
        <translation>这不是有效的正则表达式：{cause}</translation>
    </message>
</context>
<context>
    <name>logs.cancelled</name>
    <message>
        <source>Reading was cancelled.</source>
        <translation>已取消读取。</translation>
    </message>
</context>
<context>
    <name>logs.candidates</name>
    <message>
        <source>These lines have no rule, and occur during the teleports ({count} found) more than elsewhere:</source>
        <translation>以下日志行没有规则，且在传送期间（找到 {count} 次）比其他时候出现得更多：</translation>
    </message>
</context>
<context>
    <name>logs.candidates_assumed</name>
    <message>
        <source>No rule finds a teleport, so &quot;{prefix}&quot; is taken to start one ({count} found). These lines around them have no rule:</source>
        <translation>没有规则能识别传送，因此把“{prefix}”当作传送的开始（找到 {count} 次）。其前后的以下日志行没有规则：</translation>
    </message>
</context>
<context>
    <name>logs.candidates_no_teleport</name>
    <message>
        <source>No line is known as a teleport&apos;s or sounds like one, so there is nothing to rank lines around. Add a rule for teleport_requested or teleport_started first.</source>
        <translation>没有识别出传送日志，也没有疑似的行，无从排序。请先为 teleport_requested 或 teleport_started 添加规则。</translation>
    </message>
</context>
<context>
    <name>logs.candidates_none</name>
    <message>
        <source>Every line around the teleports has a rule already.</source>
        <translation>传送前后的每一行都已有规则。</translation>
    </message>
</context>
<context>
    <name>logs.candidates_travels</name>
    <message>
        <source>No line is known as a teleport&apos;s or sounds like one. These lines have no rule, and occur around the map travels ({count} found):</source>
        <translation>没有已知的或像是传送的行。以下各行没有规则，且出现在地图切换（共 {count} 次）前后：</translation>
    </message>
</context>
<context>
    <name>logs.cannot_read</name>
    <message>
        <source>This file cannot be read. Check its permissions, and that no other program is changing or locking it.</source>
        <translation>无法读取此文件。请检查其权限，并确认没有其他程序正在修改或锁定它。</translation>
    </message>
</context>
<context>
    <name>logs.cannot_spool</name>
    <message>
        <source>A temporary copy cannot be written in {folder}: {cause}</source>
        <translation>无法在 {folder} 中写入临时文件：{cause}</translation>
    </message>
</context>
<context>
    <name>logs.categories_off</name>
    <message>
        <source>It has no line of the category {categories}, which may be switched off, so map travels can be missing. Start the game with -LogCmds=&quot;LogLoad Log, LogWorld Log, LogNet Log&quot;.</source>
        <translation>其中没有 {categories} 类别的日志，该类别可能已关闭，因此可能漏掉切图。请用 -LogCmds=&quot;LogLoad Log, LogWorld Log, LogNet Log&quot; 启动游戏。</translation>
    </message>
</context>
<context>
    <name>logs.empty</name>
    <message>
        <source>It is empty.</source>
        <translation>它是空的。</translation>
    </message>
</context>
<context>
    <name>logs.folder_unreadable</name>
    <message>
        <source>This folder cannot be read: {cause}.</source>
        <translation>无法读取这个文件夹：{cause}。</translation>
    </message>
</context>
<context>
    <name>logs.header_unused</name>
    <message>
        <source>The project&apos;s header pattern fits none of its lines.</source>
        <translation>项目的行头模式与其中任何一行都不匹配。</translation>
    </message>
</context>
<context>
    <name>logs.missing</name>
    <message>
        <source>There is no such file or folder.</source>
        <translation>文件或文件夹不存在。</translation>
    </message>
</context>
<context>
    <name>logs.no_match</name>
    <message>
        <source>No rule matches any of its lines. The first reads: {line}</source>
        <translation>没有规则匹配它的任何一行。第一行是：{line}</translation>
    </message>
</context>
<context>
    <name>logs.no_start</name>
    <message>
        <source>It does not show the game&apos;s start, so it cannot tell whether a cover was already up.</source>
        <translation>日志没有包含游戏的启动，无法判断开头是否已有遮罩在显示。</translation>
    </message>
</context>
<context>
    <name>logs.no_times</name>
    <message>
        <source>It has no timestamps, so it knows no time but the length that the engine states for a travel. Start the game with -LogTimes.</source>
        <translation>日志没有时间戳，只能知道引擎写出的切图用时。请用 -LogTimes 启动游戏。</translation>
    </message>
</context>
<context>
    <name>logs.none_inside</name>
    <message>
        <source>There is no *.log file in it.</source>
        <translation>其中没有 *.log 文件。</translation>
    </message>
</context>
<context>
    <name>logs.not_text</name>
    <message>
        <source>This is not a text file, so it cannot be a log. Logs are UTF-8, UTF-16 or GBK text, or a zip or gzip of such files.</source>
        <translation>这不是文本文件，不可能是日志。日志应为 UTF-8、UTF-16 或 GBK 文本，或此类文件的 zip 或 gzip 包。</translation>
    </message>
</context>
<context>
    <name>logs.pair_form</name>
    <message>
        <source>Write pairs as &quot;name: value&quot;, with commas between them. &quot;{text}&quot; is not one.</source>
        <translation>键值对应写作“name: value”，以英文逗号分隔。“{text}”不符合。</translation>
    </message>
</context>
<context>
    <name>logs.read_in_part</name>
    <message>
        <source>Only its beginning was read. {cause}</source>
        <translation>只读取了它的开头。{cause}</translation>
    </message>
</context>
<context>
    <name>logs.rule_shadowed</name>
    <message>
        <source>A prefix of the rule for {event} is shadowed: the rule for {other} takes its lines.</source>
        <translation>{event} 规则的一个前缀被遮蔽：它的日志行被 {other} 的规则抢先匹配。</translation>
    </message>
</context>
<context>
    <name>logs.rule_unused</name>
    <message>
        <source>The rule for {event} matches no line of these logs.</source>
        <translation>{event} 的规则没有匹配到这些日志中的任何一行。</translation>
    </message>
</context>
<context>
    <name>logs.run_on</name>
    <message>
        <source>Line {line} holds further lines, whose line ends were lost. Those were not read. Use the file as the game wrote it.</source>
        <translation>第 {line} 行里连着其他行，它们的换行符已丢失，因此没有被读取。请使用游戏写出的原始文件。</translation>
    </message>
</context>
<context>
    <name>logs.set_back</name>
    <message>
        <source>Its clock jumps back (jumps: {count}), as when logs are joined. It cannot tell how much time passed there; none is counted.</source>
        <translation>其时钟出现回跳（{count} 次），拼接日志时常会如此。无法判断其间过了多久，按零计算。</translation>
    </message>
</context>
<context>
    <name>logs.too_many</name>
    <message>
        <source>More than {most} logs cannot be opened at once. Triage reads any number.</source>
        <translation>一次最多打开 {most} 份日志。汇总（triage）可以读取任意数量。</translation>
    </message>
</context>
<context>
    <name>logs.ungrouped</name>
    <message>
        <source>The logs hold more than {most} different messages. {count} lines were left without a template.</source>
        <translation>日志中不同的消息超过 {most} 种。有 {count} 行没有模板。</translation>
    </message>
</context>
<context>
    <name>meaning.actor_not_kept</name>
    <message>
        <source>An actor that was marked to travel did not.</source>
        <translation>已标记为切图时保留的 Actor 没有保留下来。</translation>
    </message>
</context>
<context>
    <name>meaning.black_never_lifted</name>
    <message>
        <source>Another system&apos;s black screen went up, and never came down in the 10 s or more that the record goes on.</source>
        <translation>其他系统打开了黑屏，记录又持续了 10 秒以上，黑屏始终没有关闭。</translation>
    </message>
</context>
<context>
    <name>meaning.black_over_loading</name>
    <message>
        <source>Black and Loading were both up at the end of a tick, outside the V2 flow.</source>
        <translation>在 V2 流程之外，某个 Tick 结束时黑屏与 Loading 同时存在。</translation>
    </message>
</context>
<context>
    <name>meaning.completion_not_once</name>
    <message>
        <source>A caller heard its teleport&apos;s result twice, or never.</source>
        <translation>调用方收到了两次传送结果，或始终没有收到。</translation>
    </message>
</context>
<context>
    <name>meaning.connection_lost</name>
    <message>
        <source>The connection was lost.</source>
        <translation>连接已断开。</translation>
    </message>
</context>
<context>
    <name>meaning.crashed</name>
    <message>
        <source>The engine reported a fatal error, a failed assertion or a lost GPU.</source>
        <translation>引擎报告了致命错误、断言失败或 GPU 丢失。</translation>
    </message>
</context>
<context>
    <name>meaning.engine_breach</name>
    <message>
        <source>The simulated host saw something that would crash the engine.</source>
        <translation>模拟的宿主发现了会导致引擎崩溃的操作。</translation>
    </message>
</context>
<context>
    <name>meaning.entity_applied_early</name>
    <message>
        <source>A held entity message took effect while its teleport was running.</source>
        <translation>缓存的实体协议在其传送进行期间生效了。</translation>
    </message>
</context>
<context>
    <name>meaning.exposed_switch</name>
    <message>
        <source>A teleport switched worlds with no cover and no sequence on screen.</source>
        <translation>传送切换世界时，屏幕上既没有遮挡也没有序列。</translation>
    </message>
</context>
<context>
    <name>meaning.guest_lost</name>
    <message>
        <source>A host or a server lost the connection to one of its guests.</source>
        <translation>主机或服务器与一台客机的连接断开。</translation>
    </message>
</context>
<context>
    <name>meaning.join_failed</name>
    <message>
        <source>The connection to a server or a host failed before the player had joined.</source>
        <translation>玩家加入之前，与服务器或主机的连接就失败了。</translation>
    </message>
</context>
<context>
    <name>meaning.load_done_exhausted</name>
    <message>
        <source>LoadDone&apos;s window ended with no answer.</source>
        <translation>LoadDone 的总窗口结束时仍无回包。</translation>
    </message>
</context>
<context>
    <name>meaning.load_done_missing</name>
    <message>
        <source>A teleport completed and never sent LoadDone.</source>
        <translation>传送已完成，却始终没有发送 LoadDone。</translation>
    </message>
</context>
<context>
    <name>meaning.load_done_retried</name>
    <message>
        <source>LoadDone needed more than one send.</source>
        <translation>LoadDone 发送了不止一次。</translation>
    </message>
</context>
<context>
    <name>meaning.loading_never_closed</name>
    <message>
        <source>A loading screen that belongs to no teleport was still up 30 s after the travel under it ended.</source>
        <translation>不属于任何传送的加载界面，在其下的切图结束 30 秒后仍未关闭。</translation>
    </message>
</context>
<context>
    <name>meaning.long_wait</name>
    <message>
        <source>A teleport or a reborn lasted 30 s or more, and no other finding explains it.</source>
        <translation>传送或坠落重生持续了 30 秒以上，且没有其他问题可以解释。</translation>
    </message>
</context>
<context>
    <name>meaning.mask_leak</name>
    <message>
        <source>A teleport&apos;s or a reborn&apos;s own cover was still up 2 s after it ended.</source>
        <translation>传送或坠落重生结束 2 秒后，它自己的遮挡仍未撤掉。</translation>
    </message>
</context>
<context>
    <name>meaning.out_of_step</name>
    <message>
        <source>A party member went on before another was ready, with no time-out, disconnect or newer notice to excuse it.</source>
        <translation>一名队员在另一名就绪前就继续了，且没有超时、断线或更新的通知可以解释。</translation>
    </message>
</context>
<context>
    <name>meaning.pawn_not_spawned</name>
    <message>
        <source>The game mode could not spawn a pawn in or just after a travel.</source>
        <translation>切图期间或刚结束时，GameMode 无法生成 Pawn。</translation>
    </message>
</context>
<context>
    <name>meaning.player_not_handled</name>
    <message>
        <source>After a seamless travel, the host handled fewer players than it had, and none had left.</source>
        <translation>无缝切换后，主机处理的玩家少于原有的玩家，且没有人离开。</translation>
    </message>
</context>
<context>
    <name>meaning.reborn_at_born</name>
    <message>
        <source>The point chosen for a reborn was over a void.</source>
        <translation>选中的重生点下方悬空。</translation>
    </message>
</context>
<context>
    <name>meaning.reborn_at_origin</name>
    <message>
        <source>A reborn ended at exactly (0, 0, 0).</source>
        <translation>坠落重生恰好落在 (0, 0, 0)。</translation>
    </message>
</context>
<context>
    <name>meaning.reborn_loop</name>
    <message>
        <source>Three reborns came within 60 s, with no standing on ground between them.</source>
        <translation>60 秒内重生了三次，其间没有站到地面上。</translation>
    </message>
</context>
<context>
    <name>meaning.released_without_ground</name>
    <message>
        <source>A teleport unlocked, uncovered or sent LoadDone before the ground was confirmed.</source>
        <translation>传送在地面确认前就解锁、撤掉遮挡或发送了 LoadDone。</translation>
    </message>
</context>
<context>
    <name>meaning.rule_too_narrow</name>
    <message>
        <source>Lines that no rule matches come from the same log call as a rule&apos;s hits.</source>
        <translation>没有规则匹配的一些行，与某条规则匹配到的行来自同一处日志调用。</translation>
    </message>
</context>
<context>
    <name>meaning.sequence_timeout</name>
    <message>
        <source>One of the two clocks that guard the wait for Seq3 ran out.</source>
        <translation>等待 Seq3 的两级兜底之一超时了。</translation>
    </message>
</context>
<context>
    <name>meaning.stuck</name>
    <message>
        <source>A stall alarm fired.</source>
        <translation>触发了卡住告警。</translation>
    </message>
</context>
<context>
    <name>meaning.travel_failed</name>
    <message>
        <source>The engine reported a travel failure.</source>
        <translation>引擎报告切图失败。</translation>
    </message>
</context>
<context>
    <name>meaning.travel_refused</name>
    <message>
        <source>A travel was asked for and never began.</source>
        <translation>请求了切图却始终没有开始。</translation>
    </message>
</context>
<context>
    <name>meaning.unfinished</name>
    <message>
        <source>The record ends in the middle of an episode.</source>
        <translation>记录在片段中途结束。</translation>
    </message>
</context>
<context>
    <name>meaning.unmasked_streaming</name>
    <message>
        <source>The player waited for ground with nothing covering the screen.</source>
        <translation>玩家等待地面期间，屏幕没有任何遮挡。</translation>
    </message>
</context>
<context>
    <name>meaning.unreadable_log</name>
    <message>
        <source>One of the inputs could not be read, or only in part.</source>
        <translation>某个输入无法读取，或只能读取一部分。</translation>
    </message>
</context>
<context>
    <name>meaning.zero_server_point</name>
    <message>
        <source>The server&apos;s reborn position was all zeros.</source>
        <translation>服务器下发的复活点是全零坐标。</translation>
    </message>
</context>
<context>
    <name>new.done</name>
    <message>
        <source>Made a project of {count} files. Try: waygate run &quot;{folder}&quot; tour</source>
        <translation>已创建含 {count} 个文件的项目。试试：waygate run &quot;{folder}&quot; tour</translation>
    </message>
</context>
<context>
    <name>new.exists</name>
    <message>
        <source>This folder holds a project&apos;s {file} already, so nothing was written.</source>
        <translation>此文件夹中已有项目的 {file}，未写入任何内容。</translation>
    </message>
</context>
<context>
    <name>new.help</name>
    <message>
        <source>Make a small working project</source>
        <translation>创建一个可运行的小项目</translation>
    </message>
</context>
<context>
    <name>new.help.folder</name>
    <message>
        <source>The folder for it, which may exist</source>
        <translation>项目所在的文件夹，可以已存在</translation>
    </message>
</context>
<context>
    <name>new.help.name</name>
    <message>
        <source>Its name, if not the folder&apos;s</source>
        <translation>项目名称，默认为文件夹名</translation>
    </message>
</context>
<context>
    <name>new.help.open_world</name>
    <message>
        <source>Generate a world 8 km wide instead, of about 140 MB</source>
        <translation>改为生成一个 8 公里宽的世界，约 140 MB</translation>
    </message>
</context>
<context>
    <name>new.not_a_folder</name>
    <message>
        <source>This is a file. A project needs a folder.</source>
        <translation>这是文件。项目需要文件夹。</translation>
    </message>
</context>
<context>
    <name>output.actors</name>
    <message>
        <source>a file of actors</source>
        <translation>Actor 文件</translation>
    </message>
</context>
<context>
    <name>output.chrome_trace</name>
    <message>
        <source>a Chrome trace</source>
        <translation>Chrome 跟踪文件</translation>
    </message>
</context>
<context>
    <name>output.csv</name>
    <message>
        <source>a table of episodes</source>
        <translation>片段表</translation>
    </message>
</context>
<context>
    <name>output.html</name>
    <message>
        <source>a report page</source>
        <translation>报告页面</translation>
    </message>
</context>
<context>
    <name>output.input</name>
    <message>
        <source>This file is an input, so it is not overwritten. Choose another file.</source>
        <translation>这个文件是输入，不会被覆盖。请换一个文件。</translation>
    </message>
</context>
<context>
    <name>output.junit</name>
    <message>
        <source>a JUnit report</source>
        <translation>JUnit 报告</translation>
    </message>
</context>
<context>
    <name>output.log</name>
    <message>
        <source>a simulated log</source>
        <translation>模拟日志</translation>
    </message>
</context>
<context>
    <name>output.markdown</name>
    <message>
        <source>a Markdown summary</source>
        <translation>Markdown 摘要</translation>
    </message>
</context>
<context>
    <name>output.not_ours</name>
    <message>
        <source>This file is not {kind} that Waygate wrote, so it is not replaced. Choose another file, or add --force.</source>
        <translation>这个文件不是 Waygate 写的{kind}，因此不会被替换。请换一个文件，或加上 --force。</translation>
    </message>
</context>
<context>
    <name>output.project_file</name>
    <message>
        <source>A project reads this path, so no output is written to it. Choose another file.</source>
        <translation>有项目会读取这个路径，因此不会把输出写到这里。请换一个文件。</translation>
    </message>
</context>
<context>
    <name>output.row_types</name>
    <message>
        <source>a file of row types</source>
        <translation>行类型文件</translation>
    </message>
</context>
<context>
    <name>output.scenario</name>
    <message>
        <source>a scenario</source>
        <translation>剧本</translation>
    </message>
</context>
<context>
    <name>output.templates</name>
    <message>
        <source>table of templates</source>
        <translation>模板表</translation>
    </message>
</context>
<context>
    <name>output.trace</name>
    <message>
        <source>a trace</source>
        <translation>回放文件</translation>
    </message>
</context>
<context>
    <name>output.twice</name>
    <message>
        <source>Two outputs would be written to this file. Choose another for one of them.</source>
        <translation>两个输出会写到同一个文件。请为其中一个另选文件。</translation>
    </message>
</context>
<context>
    <name>page.advice</name>
    <message>
        <source>What to do: {text}</source>
        <translation>处理建议：{text}</translation>
    </message>
</context>
<context>
    <name>page.blind_spots</name>
    <message>
        <source>What the record cannot tell</source>
        <translation>记录无法说明的情况</translation>
    </message>
</context>
<context>
    <name>page.cause</name>
    <message>
        <source>Likely cause: {text}</source>
        <translation>可能原因：{text}</translation>
    </message>
</context>
<context>
    <name>page.crowd</name>
    <message>
        <source>{first} and {more} more</source>
        <translation>{first} 及另外 {more} 项</translation>
    </message>
</context>
<context>
    <name>page.episodes</name>
    <message>
        <source>Episodes</source>
        <translation>片段</translation>
    </message>
</context>
<context>
    <name>page.language_tag</name>
    <message>
        <source>en</source>
        <translation>zh-CN</translation>
    </message>
</context>
<context>
    <name>page.left_out</name>
    <message>
        <source>Not shown: {count}.</source>
        <translation>未显示：{count} 项。</translation>
    </message>
</context>
<context>
    <name>page.lines</name>
    <message>
        <source>The episode&apos;s lines</source>
        <translation>片段的日志行</translation>
    </message>
</context>
<context>
    <name>page.lines_around</name>
    <message>
        <source>The lines around it</source>
        <translation>前后的日志行</translation>
    </message>
</context>
<context>
    <name>page.note</name>
    <message>
        <source>The tester&apos;s note</source>
        <translation>测试人员的备注</translation>
    </message>
</context>
<context>
    <name>page.other_findings</name>
    <message>
        <source>Other findings</source>
        <translation>其他诊断项</translation>
    </message>
</context>
<context>
    <name>page.player</name>
    <message>
        <source>{player}</source>
        <translation>{player}</translation>
    </message>
</context>
<context>
    <name>page.redacted</name>
    <message>
        <source>This page shows only what is known to be safe. Other values, addresses, account ids and user folders are hidden.</source>
        <translation>本页只显示已知安全的内容。其他值、地址、账号 ID 和用户文件夹都已隐藏。</translation>
    </message>
</context>
<context>
    <name>page.title</name>
    <message>
        <source>Waygate report</source>
        <translation>Waygate 报告</translation>
    </message>
</context>
<context>
    <name>place.area</name>
    <message>
        <source>Reborn &amp;Area</source>
        <translation>重生范围盒(&amp;A)</translation>
    </message>
</context>
<context>
    <name>place.area_button</name>
    <message>
        <source>Area</source>
        <translation>范围盒</translation>
    </message>
</context>
<context>
    <name>place.box</name>
    <message>
        <source>&amp;Box</source>
        <translation>盒体(&amp;B)</translation>
    </message>
</context>
<context>
    <name>place.box_button</name>
    <message>
        <source>Box</source>
        <translation>盒体</translation>
    </message>
</context>
<context>
    <name>place.entrance</name>
    <message>
        <source>Dungeon &amp;Entrance</source>
        <translation>副本入口(&amp;E)</translation>
    </message>
</context>
<context>
    <name>place.exit</name>
    <message>
        <source>Dungeon E&amp;xit</source>
        <translation>副本出口(&amp;X)</translation>
    </message>
</context>
<context>
    <name>place.kill</name>
    <message>
        <source>&amp;Kill Volume</source>
        <translation>死亡区(&amp;K)</translation>
    </message>
</context>
<context>
    <name>place.kill_button</name>
    <message>
        <source>Kill</source>
        <translation>死亡区</translation>
    </message>
</context>
<context>
    <name>place.node</name>
    <message>
        <source>Teleport &amp;Node</source>
        <translation>传送节点(&amp;N)</translation>
    </message>
</context>
<context>
    <name>place.node_button</name>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
</context>
<context>
    <name>project.half_saved</name>
    <message>
        <source>A save is under way or was interrupted. Any waygate command on this project finishes it.</source>
        <translation>保存正在进行或曾被中断。对该项目运行任意 waygate 命令即可完成它。</translation>
    </message>
</context>
<context>
    <name>project.keeps_changing</name>
    <message>
        <source>Its files keep changing while they are read. Try again.</source>
        <translation>读取期间项目文件一直在变化。请重试。</translation>
    </message>
</context>
<context>
    <name>project.no_folder</name>
    <message>
        <source>There is no such folder.</source>
        <translation>文件夹不存在。</translation>
    </message>
</context>
<context>
    <name>project.no_level</name>
    <message>
        <source>A project needs at least one level, as levels/&lt;id&gt;.yaml.</source>
        <translation>项目至少需要一个关卡，即 levels/&lt;id&gt;.yaml。</translation>
    </message>
</context>
<context>
    <name>project.not_a_project</name>
    <message>
        <source>This is not a Waygate project: it has no waygate.yaml. &quot;waygate new&quot; makes one.</source>
        <translation>这不是 Waygate 项目：没有 waygate.yaml。可用“waygate new”创建。</translation>
    </message>
</context>
<context>
    <name>project.wrong_extension</name>
    <message>
        <source>Rename this file so that it ends in .yaml.</source>
        <translation>请把此文件的扩展名改为 .yaml。</translation>
    </message>
</context>
<context>
    <name>range.at_least</name>
    <message>
        <source>at least {minimum}</source>
        <translation>至少 {minimum}</translation>
    </message>
</context>
<context>
    <name>range.between</name>
    <message>
        <source>{minimum} to {maximum}</source>
        <translation>{minimum} 到 {maximum}</translation>
    </message>
</context>
<context>
    <name>range.choices</name>
    <message>
        <source>{choices}</source>
        <translation>{choices}</translation>
    </message>
</context>
<context>
    <name>report.advice</name>
    <message>
        <source>What to do: {text}</source>
        <translation>处理建议：{text}</translation>
    </message>
</context>
<context>
    <name>report.blind_spot</name>
    <message>
        <source>{sentence} A rule that would tell: {rules}.</source>
        <translation>{sentence}可据以判断的规则：{rules}。</translation>
    </message>
</context>
<context>
    <name>report.blind_spots</name>
    <message>
        <source>What the record cannot tell</source>
        <translation>记录无法说明的情况</translation>
    </message>
</context>
<context>
    <name>report.cause</name>
    <message>
        <source>Likely cause: {text}</source>
        <translation>可能原因：{text}</translation>
    </message>
</context>
<context>
    <name>report.column.details</name>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
</context>
<context>
    <name>report.column.duration</name>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
</context>
<context>
    <name>report.column.findings</name>
    <message>
        <source>Findings</source>
        <translation>诊断项</translation>
    </message>
</context>
<context>
    <name>report.column.kind</name>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
</context>
<context>
    <name>report.column.mask_path</name>
    <message>
        <source>Mask path</source>
        <translation>遮挡路径</translation>
    </message>
</context>
<context>
    <name>report.column.number</name>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
</context>
<context>
    <name>report.column.outcome</name>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>report.column.player</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
</context>
<context>
    <name>report.column.start</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>report.coverage</name>
    <message>
        <source>Covered</source>
        <translation>覆盖情况</translation>
    </message>
</context>
<context>
    <name>report.episodes</name>
    <message>
        <source>Episodes</source>
        <translation>片段</translation>
    </message>
</context>
<context>
    <name>report.error</name>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
</context>
<context>
    <name>report.faults</name>
    <message>
        <source>Faults injected</source>
        <translation>注入的故障</translation>
    </message>
</context>
<context>
    <name>report.findings</name>
    <message>
        <source>Findings</source>
        <translation>诊断项</translation>
    </message>
</context>
<context>
    <name>report.fix</name>
    <message>
        <source>A position that passes: {position}</source>
        <translation>可通过检查的坐标：{position}</translation>
    </message>
</context>
<context>
    <name>report.free</name>
    <message>
        <source>free</source>
        <translation>未锁定</translation>
    </message>
</context>
<context>
    <name>report.left_out</name>
    <message>
        <source>Not shown: {count}. --json lists them all.</source>
        <translation>未显示：{count} 项。--json 会全部列出。</translation>
    </message>
</context>
<context>
    <name>report.locked</name>
    <message>
        <source>locked</source>
        <translation>已锁定</translation>
    </message>
</context>
<context>
    <name>report.log</name>
    <message>
        <source>{file}: {encoding}; lines: {lines}, warnings: {warnings}, errors: {errors}</source>
        <translation>{file}：{encoding}；行数：{lines}，警告：{warnings}，错误：{errors}</translation>
    </message>
</context>
<context>
    <name>report.log.build</name>
    <message>
        <source>{log}; build {build}</source>
        <translation>{log}；版本 {build}</translation>
    </message>
</context>
<context>
    <name>report.log.script</name>
    <message>
        <source>{log}; script warnings: {warnings}, script errors: {errors}</source>
        <translation>{log}；脚本警告：{warnings}，脚本错误：{errors}</translation>
    </message>
</context>
<context>
    <name>report.log.shifted</name>
    <message>
        <source>{log}; its clock is moved by {ms} ms</source>
        <translation>{log}；其时钟已偏移 {ms} 毫秒</translation>
    </message>
</context>
<context>
    <name>report.passed_over</name>
    <message>
        <source>Files that are not named like a log or an archive, and were not read: {count}.</source>
        <translation>名称不像日志或压缩包、因而未读取的文件：{count}。</translation>
    </message>
</context>
<context>
    <name>report.players</name>
    <message>
        <source>Players at the end</source>
        <translation>结束时的玩家</translation>
    </message>
</context>
<context>
    <name>report.position</name>
    <message>
        <source>at {position}</source>
        <translation>位于 {position}</translation>
    </message>
</context>
<context>
    <name>report.scenario</name>
    <message>
        <source>Scenario: {scenario}</source>
        <translation>剧本：{scenario}</translation>
    </message>
</context>
<context>
    <name>report.summary.count</name>
    <message>
        <source>Teleports</source>
        <translation>传送</translation>
    </message>
</context>
<context>
    <name>report.summary.mask_path</name>
    <message>
        <source>Mask path</source>
        <translation>遮挡路径</translation>
    </message>
</context>
<context>
    <name>report.summary.median</name>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
</context>
<context>
    <name>report.summary.worst</name>
    <message>
        <source>Worst</source>
        <translation>最差</translation>
    </message>
</context>
<context>
    <name>report.warning</name>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
</context>
<context>
    <name>reproduce.fall</name>
    <message>
        <source>The record does not say where the player fell, so the player is put where the same rule fires.</source>
        <translation>记录没有说明玩家在何处坠落，因此把玩家放在会触发同一规则的位置。</translation>
    </message>
</context>
<context>
    <name>reproduce.games_fault</name>
    <message>
        <source>{code} comes from the game&apos;s own code, so the simulation shows what should have happened instead.</source>
        <translation>{code} 源自游戏自身的代码，因此模拟展示的是本应发生的情况。</translation>
    </message>
</context>
<context>
    <name>reproduce.hold</name>
    <message>
        <source>The game did not hold the party together, so load_done.hold is never.</source>
        <translation>游戏没有让队伍互相等待，因此 load_done.hold 设为 never。</translation>
    </message>
</context>
<context>
    <name>reproduce.join</name>
    <message>
        <source>the simulation has no joins, so a join cannot be reproduced</source>
        <translation>模拟中没有加入过程，因此无法复现加入</translation>
    </message>
</context>
<context>
    <name>reproduce.late_ground</name>
    <message>
        <source>The record does not say when the ground came, so it comes a second after the teleport, or after the fall that followed.</source>
        <translation>记录没有说明地面何时就绪，因此设为传送或随后的坠落结束一秒后。</translation>
    </message>
</context>
<context>
    <name>reproduce.latency</name>
    <message>
        <source>The record shows no round trip, so the latency is {ms} ms.</source>
        <translation>记录中没有往返消息，因此延迟设为 {ms} 毫秒。</translation>
    </message>
</context>
<context>
    <name>reproduce.level</name>
    <message>
        <source>The record names no level of this project to start in, so the session starts in {level}.</source>
        <translation>记录没有提到本项目中可作起点的关卡，因此会话从 {level} 开始。</translation>
    </message>
</context>
<context>
    <name>reproduce.loss</name>
    <message>
        <source>A client cannot tell a lost LoadDone from a lost answer or a slow server.</source>
        <translation>客户端无法区分 LoadDone 丢失、回包丢失和服务器缓慢。</translation>
    </message>
</context>
<context>
    <name>reproduce.map</name>
    <message>
        <source>The project has no level {map}, so the travel goes to {level}.</source>
        <translation>项目中没有关卡 {map}，因此改为切图到 {level}。</translation>
    </message>
</context>
<context>
    <name>reproduce.masks</name>
    <message>
        <source>The game&apos;s mask constants seem to differ from the project&apos;s, so the scenario sets its own.</source>
        <translation>游戏的遮挡常量似乎与项目不同，因此剧本使用自己的值。</translation>
    </message>
</context>
<context>
    <name>reproduce.member</name>
    <message>
        <source>There is no record of {player}, who is left out of the party.</source>
        <translation>没有 {player} 的记录，因此队伍中不含该玩家。</translation>
    </message>
</context>
<context>
    <name>reproduce.needs_project</name>
    <message>
        <source>reproducing needs both --reproduce FILE and --project DIR</source>
        <translation>复现需要同时指定 --reproduce FILE 和 --project DIR</translation>
    </message>
</context>
<context>
    <name>reproduce.no_episode</name>
    <message>
        <source>there is no such episode; the record has {count}</source>
        <translation>没有这个片段；记录中共有 {count} 个</translation>
    </message>
</context>
<context>
    <name>reproduce.no_level</name>
    <message>
        <source>a scenario needs a project with a level</source>
        <translation>剧本需要一个含有关卡的项目</translation>
    </message>
</context>
<context>
    <name>reproduce.no_node</name>
    <message>
        <source>no node of this project has the request&apos;s teleportId</source>
        <translation>本项目没有节点使用该请求的 teleportId</translation>
    </message>
</context>
<context>
    <name>reproduce.no_position</name>
    <message>
        <source>the record does not say where the player was moved to</source>
        <translation>记录没有说明玩家被移到了何处</translation>
    </message>
</context>
<context>
    <name>reproduce.reason</name>
    <message>
        <source>The record gives no reason that this project knows, so {reason} stands in for it.</source>
        <translation>记录中没有本项目认识的原因，因此以 {reason} 代替。</translation>
    </message>
</context>
<context>
    <name>reproduce.target</name>
    <message>
        <source>The record gives no target in this project, so the teleport goes to {position}.</source>
        <translation>记录中没有本项目内的目标点，因此传送到 {position}。</translation>
    </message>
</context>
<context>
    <name>reproduce.tries</name>
    <message>
        <source>The game let go without ground, so the probe gives up after {tries} tries.</source>
        <translation>游戏在没有地面时放行了，因此贴地预检在 {tries} 次后放弃。</translation>
    </message>
</context>
<context>
    <name>reproduce.wait</name>
    <message>
        <source>The record does not say when the ground was confirmed, so the whole teleport counts as streaming.</source>
        <translation>记录没有说明地面何时确认，因此整段传送都算作流送。</translation>
    </message>
</context>
<context>
    <name>reproduce.written</name>
    <message>
        <source>Episode {number} is now the scenario {file}.</source>
        <translation>片段 {number} 已写成剧本 {file}。</translation>
    </message>
</context>
<context>
    <name>review.broken_file</name>
    <message>
        <source>Nothing can be compared while {file} does not load.</source>
        <translation>{file} 无法加载，因此不能比较。</translation>
    </message>
</context>
<context>
    <name>review.cancelled</name>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>比较已取消。</translation>
    </message>
</context>
<context>
    <name>review.change</name>
    <message>
        <source>{before} → {after}</source>
        <translation>{before} → {after}</translation>
    </message>
</context>
<context>
    <name>review.column.after</name>
    <message>
        <source>After</source>
        <translation>改动后</translation>
    </message>
</context>
<context>
    <name>review.column.before</name>
    <message>
        <source>Before</source>
        <translation>改动前</translation>
    </message>
</context>
<context>
    <name>review.column.cause</name>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
</context>
<context>
    <name>review.column.example</name>
    <message>
        <source>For example</source>
        <translation>示例</translation>
    </message>
</context>
<context>
    <name>review.column.file</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
</context>
<context>
    <name>review.column.finding</name>
    <message>
        <source>Finding</source>
        <translation>诊断项</translation>
    </message>
</context>
<context>
    <name>review.column.node</name>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
</context>
<context>
    <name>review.column.nodes</name>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
</context>
<context>
    <name>review.column.problem</name>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
</context>
<context>
    <name>review.column.where</name>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>review.column.why</name>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
</context>
<context>
    <name>review.counted</name>
    <message>
        <source>{title} ({count})</source>
        <translation>{title}（{count}）</translation>
    </message>
</context>
<context>
    <name>review.counts</name>
    <message>
        <source>New errors: {errors}. New warnings: {warnings}. Fixed: {fixed}. As before: {same}. Nodes that play differently: {nodes}.</source>
        <translation>新增错误：{errors}。新增警告：{warnings}。已修复：{fixed}。原有：{same}。表现有变化的节点：{nodes}。</translation>
    </message>
</context>
<context>
    <name>review.edit</name>
    <message>
        <source>{address}</source>
        <translation>{address}</translation>
    </message>
</context>
<context>
    <name>review.edit_of_value</name>
    <message>
        <source>{address}: {before} → {after}</source>
        <translation>{address}：{before} → {after}</translation>
    </message>
</context>
<context>
    <name>review.fails</name>
    <message>
        <source>Waygate: the check fails</source>
        <translation>Waygate：检查未通过</translation>
    </message>
</context>
<context>
    <name>review.no_single_cause</name>
    <message>
        <source>no single edit</source>
        <translation>不是单个改动造成的</translation>
    </message>
</context>
<context>
    <name>review.no_teleport</name>
    <message>
        <source>starts no teleport</source>
        <translation>不会发起传送</translation>
    </message>
</context>
<context>
    <name>review.not_played</name>
    <message>
        <source>Nodes that were not compared, because geometry did not load or they work in neither state: {count}.</source>
        <translation>因几何体未加载或在两个状态下都无法使用而未比较的节点：{count}。</translation>
    </message>
</context>
<context>
    <name>review.passes</name>
    <message>
        <source>Waygate: the check passes</source>
        <translation>Waygate：检查通过</translation>
    </message>
</context>
<context>
    <name>review.play</name>
    <message>
        <source>{flow}, {mask_path}, {time}</source>
        <translation>{flow}，{mask_path}，{time}</translation>
    </message>
</context>
<context>
    <name>review.title.accepted</name>
    <message>
        <source>Accepted warnings</source>
        <translation>已接受的警告</translation>
    </message>
</context>
<context>
    <name>review.title.added</name>
    <message>
        <source>Added nodes</source>
        <translation>新增的节点</translation>
    </message>
</context>
<context>
    <name>review.title.changes</name>
    <message>
        <source>Nodes that play differently</source>
        <translation>表现有变化的节点</translation>
    </message>
</context>
<context>
    <name>review.title.fixed</name>
    <message>
        <source>Fixed</source>
        <translation>已修复</translation>
    </message>
</context>
<context>
    <name>review.title.new</name>
    <message>
        <source>New findings</source>
        <translation>新增的诊断项</translation>
    </message>
</context>
<context>
    <name>review.title.notes</name>
    <message>
        <source>Not compared</source>
        <translation>未比较</translation>
    </message>
</context>
<context>
    <name>review.title.removed</name>
    <message>
        <source>Removed nodes</source>
        <translation>删除的节点</translation>
    </message>
</context>
<context>
    <name>review.title.same</name>
    <message>
        <source>Findings as before</source>
        <translation>原有的诊断项</translation>
    </message>
</context>
<context>
    <name>review.unchecked_level</name>
    <message>
        <source>The geometry of &quot;{level}&quot; did not load, so none of its old findings counts as fixed.</source>
        <translation>“{level}”的几何体未加载，因此它原有的诊断项都不算已修复。</translation>
    </message>
</context>
<context>
    <name>review.unchecked_old_level</name>
    <message>
        <source>The old geometry of &quot;{level}&quot; did not load, so an old finding about its ground counts as new.</source>
        <translation>“{level}”的旧几何体未加载，因此与其地面有关的原有诊断项会算作新增。</translation>
    </message>
</context>
<context>
    <name>rules.adjacent_captures</name>
    <message>
        <source>Two captures in &quot;{text}&quot; need some literal text between them.</source>
        <translation>“{text}”中的两个捕获之间需要有固定文本。</translation>
    </message>
</context>
<context>
    <name>rules.bad_key</name>
    <message>
        <source>&quot;{key}&quot; cannot be a line&apos;s key, which is not empty and has no bracket, colon or quotation mark.</source>
        <translation>“{key}”不能用作日志行的键：键不能为空，也不能含方括号、冒号或引号。</translation>
    </message>
</context>
<context>
    <name>rules.header_end</name>
    <message>
        <source>A header pattern must end with the literal text, if only a blank, that comes before the message.</source>
        <translation>行头模式必须以消息之前的固定文本结尾，哪怕只是一个空格。</translation>
    </message>
</context>
<context>
    <name>rules.help.file</name>
    <message>
        <source>Use these rules instead</source>
        <translation>改用这些规则</translation>
    </message>
</context>
<context>
    <name>rules.help.project</name>
    <message>
        <source>Use this project&apos;s log_rules.yaml</source>
        <translation>使用此项目的 log_rules.yaml</translation>
    </message>
</context>
<context>
    <name>rules.help.redact</name>
    <message>
        <source>Keep every value, address, account id and user folder</source>
        <translation>保留所有值、地址、账号 ID 和用户文件夹</translation>
    </message>
</context>
<context>
    <name>rules.no_fields</name>
    <message>
        <source>The event {event} has no fields.</source>
        <translation>事件 {event} 没有字段。</translation>
    </message>
</context>
<context>
    <name>rules.pattern_size</name>
    <message>
        <source>A prefix or header pattern is one line of at most {most} bytes.</source>
        <translation>前缀或行头模式必须是单行，且不超过 {most} 字节。</translation>
    </message>
</context>
<context>
    <name>rules.prefix_beginning</name>
    <message>
        <source>A prefix must begin with literal text, and &quot;{text}&quot; does not.</source>
        <translation>前缀必须以固定文本开头，“{text}”不符合。</translation>
    </message>
</context>
<context>
    <name>rules.too_many</name>
    <message>
        <source>The rules have more than {most} prefixes.</source>
        <translation>规则中的前缀超过了 {most} 个。</translation>
    </message>
</context>
<context>
    <name>rules.unknown_event</name>
    <message>
        <source>No log line stands for an event &quot;{given}&quot;. Did you mean &quot;{nearest}&quot;? The events are: {events}.</source>
        <translation>没有日志行对应事件“{given}”。是想写“{nearest}”吗？可用事件：{events}。</translation>
    </message>
</context>
<context>
    <name>rules.unknown_field</name>
    <message>
        <source>The event {event} has no field &quot;{given}&quot;. Did you mean &quot;{nearest}&quot;? Its fields, which stand before the line&apos;s keys, are: {fields}.</source>
        <translation>事件 {event} 没有字段“{given}”。是想写“{nearest}”吗？它的字段（写在日志行的键之前）有：{fields}。</translation>
    </message>
</context>
<context>
    <name>run.as_expected</name>
    <message>
        <source>The findings are those that the scenario expects.</source>
        <translation>诊断项与剧本的预期一致。</translation>
    </message>
</context>
<context>
    <name>run.help</name>
    <message>
        <source>Simulate a scenario on the real runtime</source>
        <translation>在真实的运行时上模拟剧本</translation>
    </message>
</context>
<context>
    <name>run.help.chrome</name>
    <message>
        <source>Write the timeline for Perfetto</source>
        <translation>写出供 Perfetto 查看的时间轴</translation>
    </message>
</context>
<context>
    <name>run.help.log</name>
    <message>
        <source>Write the first player&apos;s client log, and the others&apos; beside it</source>
        <translation>写出第一个玩家的客户端日志，其他玩家的写在同一文件夹</translation>
    </message>
</context>
<context>
    <name>run.help.project</name>
    <message>
        <source>The project&apos;s folder</source>
        <translation>项目文件夹</translation>
    </message>
</context>
<context>
    <name>run.help.scenario</name>
    <message>
        <source>A scenario&apos;s id, or the path of its file</source>
        <translation>剧本的 ID 或其文件路径</translation>
    </message>
</context>
<context>
    <name>run.help.trace</name>
    <message>
        <source>Write a trace that the editor opens anywhere</source>
        <translation>写出可在任何地方用编辑器打开的回放文件</translation>
    </message>
</context>
<context>
    <name>run.unexpected</name>
    <message>
        <source>The scenario expects the findings [{expected}], but the run has [{found}].</source>
        <translation>剧本预期的诊断项是 [{expected}]，而本次运行得到 [{found}]。</translation>
    </message>
</context>
<context>
    <name>save.bad_journal</name>
    <message>
        <source>This record of an interrupted save is damaged, or comes from a newer Waygate.</source>
        <translation>这份被中断的保存的记录已损坏，或来自更新版本的 Waygate。</translation>
    </message>
</context>
<context>
    <name>save.cannot_patch</name>
    <message>
        <source>This edit cannot be written into the file as it is laid out, so the file was left as it is. Write the edited part as plain &quot;key: value&quot; lines and try again.</source>
        <translation>按文件现有的排版无法写入此修改，文件保持原样。请把要修改的部分改写成普通的“key: value”行后重试。</translation>
    </message>
</context>
<context>
    <name>save.changed_on_disk</name>
    <message>
        <source>The file has changed on disk since it was read, so nothing was written.</source>
        <translation>读取之后文件在磁盘上已被改动，未写入任何内容。</translation>
    </message>
</context>
<context>
    <name>save.changed_since_kill</name>
    <message>
        <source>A save was interrupted, and this file has changed since. The saved version is {staged}. Delete that one, or move it over this one, and try again.</source>
        <translation>保存曾被中断，之后这个文件又被修改过。当时保存的版本是 {staged}。请删除那个文件，或用它覆盖这个文件，然后重试。</translation>
    </message>
</context>
<context>
    <name>save.failed</name>
    <message>
        <source>The file cannot be written, and stays as it was: {cause}.</source>
        <translation>无法写入文件，文件保持原样：{cause}。</translation>
    </message>
</context>
<context>
    <name>save.held_open</name>
    <message>
        <source>Another program has the file open, so nothing was written. Close it there, then try again.</source>
        <translation>该文件正被其他程序打开，因此未写入任何内容。请先在那个程序中关闭它，再重试。</translation>
    </message>
</context>
<context>
    <name>save.locked</name>
    <message>
        <source>Another program has been saving here for {seconds} s, so nothing was written.</source>
        <translation>另一个程序已在此处保存了 {seconds} 秒，因此没有写入任何内容。</translation>
    </message>
</context>
<context>
    <name>save.name_not_utf8</name>
    <message>
        <source>The path is not UTF-8, so nothing was written. Choose another name.</source>
        <translation>该路径不是 UTF-8 编码，因此未写入任何内容。请换一个名称。</translation>
    </message>
</context>
<context>
    <name>save.read_only</name>
    <message>
        <source>The file is read-only, so nothing was written. Check it out, then try again.</source>
        <translation>文件是只读的，未写入任何内容。请先签出再重试。</translation>
    </message>
</context>
<context>
    <name>save.too_large</name>
    <message>
        <source>The file would pass the limit of {limit} MiB, so it was not written.</source>
        <translation>文件将超过 {limit} MiB 的上限，因此未写入。</translation>
    </message>
</context>
<context>
    <name>save.unfinished</name>
    <message>
        <source>{cause} The rest of the save is kept, and is finished when the folder is next opened.</source>
        <translation>{cause} 这次保存的其余部分已保留，下次打开该文件夹时会完成。</translation>
    </message>
</context>
<context>
    <name>scenario.no_level</name>
    <message>
        <source>There is no level &quot;{name}&quot;. The nearest is &quot;{nearest}&quot;.</source>
        <translation>没有关卡“{name}”。最接近的是“{nearest}”。</translation>
    </message>
</context>
<context>
    <name>scenario.no_node</name>
    <message>
        <source>There is no node &quot;{name}&quot;. The nearest is &quot;{nearest}&quot;.</source>
        <translation>没有节点“{name}”。最接近的是“{nearest}”。</translation>
    </message>
</context>
<context>
    <name>scenario.no_nodes</name>
    <message>
        <source>There is no node &quot;{name}&quot;: the project has none.</source>
        <translation>没有节点“{name}”：项目中没有任何节点。</translation>
    </message>
</context>
<context>
    <name>scenario.no_player</name>
    <message>
        <source>The scenario has no player &quot;{name}&quot;. The nearest is &quot;{nearest}&quot;.</source>
        <translation>剧本中没有玩家“{name}”。最接近的是“{nearest}”。</translation>
    </message>
</context>
<context>
    <name>scenario.none</name>
    <message>
        <source>&quot;{name}&quot; is not a file, and the project has no scenarios.</source>
        <translation>“{name}”不是文件，项目中也没有任何剧本。</translation>
    </message>
</context>
<context>
    <name>scenario.unknown</name>
    <message>
        <source>&quot;{name}&quot; is neither a file nor one of the project&apos;s scenarios. The nearest is &quot;{nearest}&quot;.</source>
        <translation>“{name}”既不是文件，也不是项目中的剧本。最接近的是“{nearest}”。</translation>
    </message>
</context>
<context>
    <name>screen.nothing</name>
    <message>
        <source>the uncovered world</source>
        <translation>毫无遮挡的世界</translation>
    </message>
</context>
<context>
    <name>screen.unknown</name>
    <message>
        <source>a screen that the record does not describe</source>
        <translation>记录未说明的画面</translation>
    </message>
</context>
<context>
    <name>set.done</name>
    <message>
        <source>{address}: {before} → {after}, in {file}</source>
        <translation>{address}：{before} → {after}，位于 {file}</translation>
    </message>
</context>
<context>
    <name>set.help</name>
    <message>
        <source>Change one value, and leave the rest of its file as it is</source>
        <translation>修改一个值，文件其余部分保持原样</translation>
    </message>
</context>
<context>
    <name>set.help.address</name>
    <message>
        <source>Such as constants.ground_probe.interval_ms or levels.harbour.nodes.to_crypt.show_info.enter</source>
        <translation>例如 constants.ground_probe.interval_ms 或 levels.harbour.nodes.to_crypt.show_info.enter</translation>
    </message>
</context>
<context>
    <name>set.help.project</name>
    <message>
        <source>The project&apos;s folder</source>
        <translation>项目文件夹</translation>
    </message>
</context>
<context>
    <name>set.help.value</name>
    <message>
        <source>Such as 60, fade or &quot;[0, 0, 88]&quot;; &quot;&quot; gives the default</source>
        <translation>例如 60、fade 或 &quot;[0, 0, 88]&quot;；&quot;&quot; 表示恢复默认值</translation>
    </message>
</context>
<context>
    <name>set.nothing</name>
    <message>
        <source>(not set)</source>
        <translation>（未设置）</translation>
    </message>
</context>
<context>
    <name>set.same</name>
    <message>
        <source>{address} is {after} already.</source>
        <translation>{address} 已经是 {after}。</translation>
    </message>
</context>
<context>
    <name>set.value</name>
    <message>
        <source>{value}</source>
        <translation>{value}</translation>
    </message>
</context>
<context>
    <name>sheet.too_large</name>
    <message>
        <source>The table passes the limit of {rows} rows or {columns} columns.</source>
        <translation>表格超过了 {rows} 行或 {columns} 列的上限。</translation>
    </message>
</context>
<context>
    <name>show.areas</name>
    <message>
        <source>Reborn &amp;Areas</source>
        <translation>重生范围盒(&amp;A)</translation>
    </message>
</context>
<context>
    <name>show.kill_volumes</name>
    <message>
        <source>&amp;Kill Volumes</source>
        <translation>死亡区(&amp;K)</translation>
    </message>
</context>
<context>
    <name>show.nodes</name>
    <message>
        <source>&amp;Nodes</source>
        <translation>节点(&amp;N)</translation>
    </message>
</context>
<context>
    <name>sim.no_tick</name>
    <message>
        <source>tick_ms must be at least 1</source>
        <translation>tick_ms 至少为 1</translation>
    </message>
</context>
<context>
    <name>step.add_black</name>
    <message>
        <source>Add black</source>
        <translation>拉起黑屏</translation>
    </message>
</context>
<context>
    <name>step.blink</name>
    <message>
        <source>Blink</source>
        <translation>战斗位移</translation>
    </message>
</context>
<context>
    <name>step.delay</name>
    <message>
        <source>Delay messages</source>
        <translation>延迟消息</translation>
    </message>
</context>
<context>
    <name>step.disconnect</name>
    <message>
        <source>Disconnect</source>
        <translation>断线</translation>
    </message>
</context>
<context>
    <name>step.drop</name>
    <message>
        <source>Drop messages</source>
        <translation>丢弃消息</translation>
    </message>
</context>
<context>
    <name>step.duplicate</name>
    <message>
        <source>Duplicate messages</source>
        <translation>重复消息</translation>
    </message>
</context>
<context>
    <name>step.entity</name>
    <message>
        <source>Entity message</source>
        <translation>实体协议</translation>
    </message>
</context>
<context>
    <name>step.hang</name>
    <message>
        <source>Hang</source>
        <translation>挂起</translation>
    </message>
</context>
<context>
    <name>step.jump</name>
    <message>
        <source>Jump</source>
        <translation>跳跃</translation>
    </message>
</context>
<context>
    <name>step.move</name>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
</context>
<context>
    <name>step.refuse</name>
    <message>
        <source>Refuse requests</source>
        <translation>拒绝请求</translation>
    </message>
</context>
<context>
    <name>step.remove_black</name>
    <message>
        <source>Remove black</source>
        <translation>撤掉黑屏</translation>
    </message>
</context>
<context>
    <name>step.server_point</name>
    <message>
        <source>Server&apos;s reborn point</source>
        <translation>服务器的复活点</translation>
    </message>
</context>
<context>
    <name>step.stop</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>step.teleport</name>
    <message>
        <source>Teleport</source>
        <translation>传送</translation>
    </message>
</context>
<context>
    <name>step.timing</name>
    <message>
        <source>Change timings</source>
        <translation>修改耗时</translation>
    </message>
</context>
<context>
    <name>step.travel</name>
    <message>
        <source>Travel</source>
        <translation>切图</translation>
    </message>
</context>
<context>
    <name>step.trial_character</name>
    <message>
        <source>Trial character</source>
        <translation>试用角色</translation>
    </message>
</context>
<context>
    <name>step.use_node</name>
    <message>
        <source>Use node</source>
        <translation>使用节点</translation>
    </message>
</context>
<context>
    <name>step.walk_to</name>
    <message>
        <source>Walk to</source>
        <translation>走到</translation>
    </message>
</context>
<context>
    <name>suggest.counts</name>
    <message>
        <source>{during} during teleports, {elsewhere} elsewhere; {file}:{line}</source>
        <translation>传送期间 {during} 次，其他时候 {elsewhere} 次；{file}:{line}</translation>
    </message>
</context>
<context>
    <name>suggest.hidden</name>
    <message>
        <source>The guess for {event} is left out, since its words may hold a secret. Add --no-redact to see it.</source>
        <translation>对 {event} 的推测已略去，因为其措辞可能含有机密。加上 --no-redact 即可看到。</translation>
    </message>
</context>
<context>
    <name>suggest.likely</name>
    <message>
        <source>probably {event}; {during} during teleports, {elsewhere} elsewhere; {file}:{line}</source>
        <translation>很可能是 {event}；传送期间 {during} 次，其他时候 {elsewhere} 次；{file}:{line}</translation>
    </message>
</context>
<context>
    <name>suggest.pair</name>
    <message>
        <source>A pair with {rank}. {reason}</source>
        <translation>与第 {rank} 条成对。{reason}</translation>
    </message>
</context>
<context>
    <name>suggest.proposal</name>
    <message>
        <source>A log_rules.yaml with these guesses, for you to check:</source>
        <translation>按这些猜测生成的 log_rules.yaml，请核对：</translation>
    </message>
</context>
<context>
    <name>t3d.about_actor</name>
    <message>
        <source>{actor}: {cause}</source>
        <translation>{actor}：{cause}</translation>
    </message>
</context>
<context>
    <name>t3d.attachment_loop</name>
    <message>
        <source>Its components are attached to each other in a ring, or in a chain of more than {limit}.</source>
        <translation>它的组件相互附加成环，或附加链超过 {limit} 层。</translation>
    </message>
</context>
<context>
    <name>t3d.bad_name</name>
    <message>
        <source>Each actor needs a Name of its own.</source>
        <translation>每个 Actor 都需要唯一的 Name。</translation>
    </message>
</context>
<context>
    <name>t3d.bad_property</name>
    <message>
        <source>Its {name} is not taken: {cause}</source>
        <translation>未采用它的 {name}：{cause}</translation>
    </message>
</context>
<context>
    <name>t3d.bad_struct</name>
    <message>
        <source>{component} has the value &quot;{value}&quot;, which cannot be read.</source>
        <translation>无法解析 {component} 的值“{value}”。</translation>
    </message>
</context>
<context>
    <name>t3d.cannot_mark</name>
    <message>
        <source>{class} has no marker_component, so its actors show no target or LookAt.</source>
        <translation>{class} 没有 marker_component，因此它的 Actor 不带目标或 LookAt。</translation>
    </message>
</context>
<context>
    <name>t3d.cut_off</name>
    <message>
        <source>The block that begins here never ends: the text is cut off.</source>
        <translation>从这里开始的块没有结束：文本被截断了。</translation>
    </message>
</context>
<context>
    <name>t3d.default_extent</name>
    <message>
        <source>It has its class&apos;s own BoxExtent, which Unreal does not copy. If that is not 32, give box_extent under unreal_classes.</source>
        <translation>它使用类自带的 BoxExtent，而 Unreal 不会复制该值。如果不是 32，请在 unreal_classes 下填写 box_extent。</translation>
    </message>
</context>
<context>
    <name>t3d.name_alone</name>
    <message>
        <source>It is taken for &quot;{id}&quot;, which came from an actor of this name. Whether that was in the same sublevel is not known.</source>
        <translation>它被当作“{id}”，该对象来自同名的 Actor。无法得知两者是否在同一个子关卡中。</translation>
    </message>
</context>
<context>
    <name>t3d.no_actors</name>
    <message>
        <source>This holds no actors. Copy them in the level&apos;s viewport or outliner.</source>
        <translation>其中没有 Actor。请在关卡的视口或大纲中复制。</translation>
    </message>
</context>
<context>
    <name>t3d.no_class</name>
    <message>
        <source>Left out of {level}: {count}, since no entry of unreal_classes in waygate.yaml has &quot;becomes: {role}&quot;.</source>
        <translation>{level} 中有 {count} 个对象被略过，因为 waygate.yaml 的 unreal_classes 中没有“becomes: {role}”的条目。</translation>
    </message>
</context>
<context>
    <name>t3d.no_level</name>
    <message>
        <source>There is no level &quot;{id}&quot; to take the actors. The levels: {levels}.</source>
        <translation>没有关卡“{id}”可接收这些 Actor。现有关卡：{levels}。</translation>
    </message>
</context>
<context>
    <name>t3d.no_marker</name>
    <message>
        <source>It has no &quot;{name}&quot;, so the class&apos;s marker_offset is used.</source>
        <translation>它没有“{name}”，因此使用该类的 marker_offset。</translation>
    </message>
</context>
<context>
    <name>t3d.no_package</name>
    <message>
        <source>Unreal finds {class} only while it is loaded. Under unreal_classes, give the class with its path.</source>
        <translation>只有 {class} 已加载时 Unreal 才能找到它。请在 unreal_classes 中写出该类的路径。</translation>
    </message>
</context>
<context>
    <name>t3d.no_parent</name>
    <message>
        <source>It is attached to &quot;{parent}&quot;, which was not copied with it, so check where it stands.</source>
        <translation>它附加在“{parent}”上，而后者没有一起复制，请核对其位置。</translation>
    </message>
</context>
<context>
    <name>t3d.no_property</name>
    <message>
        <source>It has no {name}, so {key} stays as it is. If its class has that property, give unreal_property under extra_fields.</source>
        <translation>它没有 {name}，因此 {key} 保持不变。如果它的类有这个属性，请在 extra_fields 中写上 unreal_property。</translation>
    </message>
</context>
<context>
    <name>t3d.no_target</name>
    <message>
        <source>Its class has no marker_component, so its target is its own place. Move the target.</source>
        <translation>它的类没有 marker_component，因此目标点就是它自身的位置。请移动目标点。</translation>
    </message>
</context>
<context>
    <name>t3d.second_start</name>
    <message>
        <source>A level has one born point, so only the first player start is used.</source>
        <translation>一个关卡只有一个出生点，因此只使用第一个 PlayerStart。</translation>
    </message>
</context>
<context>
    <name>t3d.stray_end</name>
    <message>
        <source>&quot;{line}&quot; does not end the block that is open.</source>
        <translation>“{line}”与当前未结束的块不匹配。</translation>
    </message>
</context>
<context>
    <name>t3d.tilted</name>
    <message>
        <source>Its box is tilted, so the upright box around it is used.</source>
        <translation>它的盒体是倾斜的，因此改用包住它的直立盒体。</translation>
    </message>
</context>
<context>
    <name>t3d.too_large</name>
    <message>
        <source>The text passes the limit of {depth} nested blocks, {actors} actors, or {components} components of one.</source>
        <translation>文本超过了上限：{depth} 层嵌套块、{actors} 个 Actor，或单个 Actor 的 {components} 个组件。</translation>
    </message>
</context>
<context>
    <name>t3d.unknown_class</name>
    <message>
        <source>Left out, since its class {class} is not under unreal_classes in waygate.yaml.</source>
        <translation>已跳过：它的类 {class} 不在 waygate.yaml 的 unreal_classes 中。</translation>
    </message>
</context>
<context>
    <name>t3d.which_level</name>
    <message>
        <source>Say with --level which level takes the actors: {levels}.</source>
        <translation>请用 --level 指定接收这些 Actor 的关卡：{levels}。</translation>
    </message>
</context>
<context>
    <name>table.about_row</name>
    <message>
        <source>Row &quot;{name}&quot;: {cause}</source>
        <translation>行“{name}”：{cause}</translation>
    </message>
</context>
<context>
    <name>table.ambiguous</name>
    <message>
        <source>These columns fit both {one} and {other}. Put the table&apos;s name in the file&apos;s name.</source>
        <translation>这些列既符合 {one} 也符合 {other}。请在文件名中写上表名。</translation>
    </message>
</context>
<context>
    <name>table.bad_json</name>
    <message>
        <source>This is not valid JSON: {cause}.</source>
        <translation>这不是有效的 JSON：{cause}。</translation>
    </message>
</context>
<context>
    <name>table.column_twice</name>
    <message>
        <source>The column {name} stands twice.</source>
        <translation>列 {name} 出现了两次。</translation>
    </message>
</context>
<context>
    <name>table.derived</name>
    <message>
        <source>{column} is worked out from the other columns, so its value here is ignored.</source>
        <translation>{column} 由其他列计算得出，这里的值将被忽略。</translation>
    </message>
</context>
<context>
    <name>table.has_decides</name>
    <message>
        <source>{has} is False, so {column} is ignored. To set it, make {has} True.</source>
        <translation>{has} 为 False，因此忽略 {column}。要设置它，请把 {has} 改为 True。</translation>
    </message>
</context>
<context>
    <name>table.json_too_large</name>
    <message>
        <source>The table passes the limit of {rows} rows or {keys} different keys.</source>
        <translation>表格超过了 {rows} 行或 {keys} 个不同键的上限。</translation>
    </message>
</context>
<context>
    <name>table.key_twice</name>
    <message>
        <source>A key stands twice in this row.</source>
        <translation>此行中有一个键出现了两次。</translation>
    </message>
</context>
<context>
    <name>table.name_differs</name>
    <message>
        <source>The name does not agree with the Level &quot;{level}&quot; and the Id &quot;{id}&quot;.</source>
        <translation>行名与 Level“{level}”和 Id“{id}”不一致。</translation>
    </message>
</context>
<context>
    <name>table.new_needs</name>
    <message>
        <source>A new row needs a {column}.</source>
        <translation>新行需要填写 {column}。</translation>
    </message>
</context>
<context>
    <name>table.no_level</name>
    <message>
        <source>The name must begin with the id of one of the project&apos;s levels, such as &quot;{nearest}&quot;.</source>
        <translation>行名必须以项目中某个关卡的 ID 开头，例如“{nearest}”。</translation>
    </message>
</context>
<context>
    <name>table.no_values</name>
    <message>
        <source>A table of constants needs its Value column.</source>
        <translation>常量表需要 Value 列。</translation>
    </message>
</context>
<context>
    <name>table.not_rows</name>
    <message>
        <source>A table in JSON is an array of rows, each an object with a Name.</source>
        <translation>JSON 表格应是由行组成的数组，每行是带 Name 的对象。</translation>
    </message>
</context>
<context>
    <name>table.other_unit</name>
    <message>
        <source>Its Unit is &quot;{own}&quot;, and cannot be changed to &quot;{given}&quot;.</source>
        <translation>它的 Unit 是“{own}”，不能改为“{given}”。</translation>
    </message>
</context>
<context>
    <name>table.row_twice</name>
    <message>
        <source>It already stands at {place}.</source>
        <translation>它已出现在 {place}。</translation>
    </message>
</context>
<context>
    <name>table.rows_missing</name>
    <message>
        <source>The project&apos;s {table} that have no row are kept: {count}, such as &quot;{name}&quot;.</source>
        <translation>项目中没有对应行的 {table} 将保留：共 {count} 个，例如“{name}”。</translation>
    </message>
</context>
<context>
    <name>table.unknown</name>
    <message>
        <source>These are not the columns of a Waygate table. Start from a table that &quot;waygate export&quot; wrote.</source>
        <translation>这些不是 Waygate 表格的列。请以“waygate export”导出的表格为基础。</translation>
    </message>
</context>
<context>
    <name>table.unknown_column</name>
    <message>
        <source>The column &quot;{name}&quot; is not ours, and is ignored. The nearest is {nearest}.</source>
        <translation>无法识别列“{name}”，已忽略。最接近的是 {nearest}。</translation>
    </message>
</context>
<context>
    <name>table.value_decides</name>
    <message>
        <source>{has} is False, but {column} has a value, which stays. To remove it, empty the cell.</source>
        <translation>{has} 为 False，但 {column} 有值，该值会保留。要移除它，请清空该单元格。</translation>
    </message>
</context>
<context>
    <name>term.aborted</name>
    <message>
        <source>aborted</source>
        <translation>中止</translation>
    </message>
</context>
<context>
    <name>term.active_trigger</name>
    <message>
        <source>active_trigger</source>
        <translation>主动触发</translation>
    </message>
</context>
<context>
    <name>term.actor_not_kept</name>
    <message>
        <source>actor_not_kept</source>
        <translation>Actor 未保留</translation>
    </message>
</context>
<context>
    <name>term.always</name>
    <message>
        <source>always</source>
        <translation>总是</translation>
    </message>
</context>
<context>
    <name>term.auto</name>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>term.awaiting_seq3</name>
    <message>
        <source>awaiting_seq3</source>
        <translation>等待 Seq3</translation>
    </message>
</context>
<context>
    <name>term.black</name>
    <message>
        <source>black</source>
        <translation>黑屏</translation>
    </message>
</context>
<context>
    <name>term.black_never_lifted</name>
    <message>
        <source>black_never_lifted</source>
        <translation>黑屏未关闭</translation>
    </message>
</context>
<context>
    <name>term.black_over_loading</name>
    <message>
        <source>black_over_loading</source>
        <translation>黑屏盖住 Loading</translation>
    </message>
</context>
<context>
    <name>term.black_screen</name>
    <message>
        <source>black_screen</source>
        <translation>黑屏</translation>
    </message>
</context>
<context>
    <name>term.black_skipped</name>
    <message>
        <source>black_skipped</source>
        <translation>跳过黑屏</translation>
    </message>
</context>
<context>
    <name>term.blink</name>
    <message>
        <source>blink</source>
        <translation>战斗位移</translation>
    </message>
</context>
<context>
    <name>term.born</name>
    <message>
        <source>born</source>
        <translation>出生点</translation>
    </message>
</context>
<context>
    <name>term.bot</name>
    <message>
        <source>bot</source>
        <translation>机器人</translation>
    </message>
</context>
<context>
    <name>term.both</name>
    <message>
        <source>both</source>
        <translation>两者</translation>
    </message>
</context>
<context>
    <name>term.completed</name>
    <message>
        <source>completed</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>term.completion_not_once</name>
    <message>
        <source>completion_not_once</source>
        <translation>回调次数不对</translation>
    </message>
</context>
<context>
    <name>term.connection_lost</name>
    <message>
        <source>connection_lost</source>
        <translation>连接中断</translation>
    </message>
</context>
<context>
    <name>term.covering</name>
    <message>
        <source>covering</source>
        <translation>拉起遮挡</translation>
    </message>
</context>
<context>
    <name>term.crashed</name>
    <message>
        <source>crashed</source>
        <translation>崩溃</translation>
    </message>
</context>
<context>
    <name>term.destination</name>
    <message>
        <source>destination</source>
        <translation>目的地</translation>
    </message>
</context>
<context>
    <name>term.dungeon</name>
    <message>
        <source>dungeon</source>
        <translation>副本</translation>
    </message>
</context>
<context>
    <name>term.engine_breach</name>
    <message>
        <source>engine_breach</source>
        <translation>违反引擎约束</translation>
    </message>
</context>
<context>
    <name>term.entity_applied_early</name>
    <message>
        <source>entity_applied_early</source>
        <translation>实体过早生效</translation>
    </message>
</context>
<context>
    <name>term.excused</name>
    <message>
        <source>excused</source>
        <translation>由故障解释</translation>
    </message>
</context>
<context>
    <name>term.exit_dungeon</name>
    <message>
        <source>exit_dungeon</source>
        <translation>副本出口</translation>
    </message>
</context>
<context>
    <name>term.exposed_switch</name>
    <message>
        <source>exposed_switch</source>
        <translation>切换穿帮</translation>
    </message>
</context>
<context>
    <name>term.fade</name>
    <message>
        <source>fade</source>
        <translation>淡入淡出</translation>
    </message>
</context>
<context>
    <name>term.failed</name>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
</context>
<context>
    <name>term.findings</name>
    <message>
        <source>findings</source>
        <translation>诊断项</translation>
    </message>
</context>
<context>
    <name>term.flows</name>
    <message>
        <source>flows</source>
        <translation>流程</translation>
    </message>
</context>
<context>
    <name>term.fly</name>
    <message>
        <source>fly</source>
        <translation>飞天</translation>
    </message>
</context>
<context>
    <name>term.guest_lost</name>
    <message>
        <source>guest_lost</source>
        <translation>客机断开</translation>
    </message>
</context>
<context>
    <name>term.hard</name>
    <message>
        <source>hard</source>
        <translation>非无缝</translation>
    </message>
</context>
<context>
    <name>term.holding</name>
    <message>
        <source>holding</source>
        <translation>等待回包</translation>
    </message>
</context>
<context>
    <name>term.idle</name>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
</context>
<context>
    <name>term.join</name>
    <message>
        <source>join</source>
        <translation>加入</translation>
    </message>
</context>
<context>
    <name>term.join_failed</name>
    <message>
        <source>join_failed</source>
        <translation>加入失败</translation>
    </message>
</context>
<context>
    <name>term.kinds</name>
    <message>
        <source>kinds</source>
        <translation>种类</translation>
    </message>
</context>
<context>
    <name>term.leaving</name>
    <message>
        <source>leaving</source>
        <translation>离场</translation>
    </message>
</context>
<context>
    <name>term.light</name>
    <message>
        <source>light</source>
        <translation>轻量</translation>
    </message>
</context>
<context>
    <name>term.load_done_exhausted</name>
    <message>
        <source>load_done_exhausted</source>
        <translation>LoadDone 无回包</translation>
    </message>
</context>
<context>
    <name>term.load_done_missing</name>
    <message>
        <source>load_done_missing</source>
        <translation>未发 LoadDone</translation>
    </message>
</context>
<context>
    <name>term.load_done_retried</name>
    <message>
        <source>load_done_retried</source>
        <translation>LoadDone 重发</translation>
    </message>
</context>
<context>
    <name>term.loading</name>
    <message>
        <source>loading</source>
        <translation>Loading</translation>
    </message>
</context>
<context>
    <name>term.loading_never_closed</name>
    <message>
        <source>loading_never_closed</source>
        <translation>加载界面未关闭</translation>
    </message>
</context>
<context>
    <name>term.long_wait</name>
    <message>
        <source>long_wait</source>
        <translation>等待过长</translation>
    </message>
</context>
<context>
    <name>term.mask_leak</name>
    <message>
        <source>mask_leak</source>
        <translation>遮挡未撤</translation>
    </message>
</context>
<context>
    <name>term.mask_paths</name>
    <message>
        <source>mask_paths</source>
        <translation>遮挡路径</translation>
    </message>
</context>
<context>
    <name>term.move</name>
    <message>
        <source>move</source>
        <translation>位移</translation>
    </message>
</context>
<context>
    <name>term.never</name>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
</context>
<context>
    <name>term.none</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>term.other</name>
    <message>
        <source>{name}</source>
        <translation>{name}</translation>
    </message>
</context>
<context>
    <name>term.out_of_step</name>
    <message>
        <source>out_of_step</source>
        <translation>队伍不同步</translation>
    </message>
</context>
<context>
    <name>term.outcomes</name>
    <message>
        <source>outcomes</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>term.party</name>
    <message>
        <source>party</source>
        <translation>组队时</translation>
    </message>
</context>
<context>
    <name>term.pawn_not_spawned</name>
    <message>
        <source>pawn_not_spawned</source>
        <translation>Pawn 未生成</translation>
    </message>
</context>
<context>
    <name>term.player</name>
    <message>
        <source>player</source>
        <translation>玩家</translation>
    </message>
</context>
<context>
    <name>term.player_not_handled</name>
    <message>
        <source>player_not_handled</source>
        <translation>玩家未被处理</translation>
    </message>
</context>
<context>
    <name>term.probing</name>
    <message>
        <source>probing</source>
        <translation>贴地预检</translation>
    </message>
</context>
<context>
    <name>term.promoted_loading</name>
    <message>
        <source>promoted_loading</source>
        <translation>升格 Loading</translation>
    </message>
</context>
<context>
    <name>term.reborn</name>
    <message>
        <source>reborn</source>
        <translation>坠落重生</translation>
    </message>
</context>
<context>
    <name>term.reborn_at_born</name>
    <message>
        <source>reborn_at_born</source>
        <translation>回到出生点</translation>
    </message>
</context>
<context>
    <name>term.reborn_at_origin</name>
    <message>
        <source>reborn_at_origin</source>
        <translation>重生到原点</translation>
    </message>
</context>
<context>
    <name>term.reborn_loop</name>
    <message>
        <source>reborn_loop</source>
        <translation>重生循环</translation>
    </message>
</context>
<context>
    <name>term.recorded</name>
    <message>
        <source>recorded</source>
        <translation>记录点</translation>
    </message>
</context>
<context>
    <name>term.refused</name>
    <message>
        <source>refused</source>
        <translation>被拒绝</translation>
    </message>
</context>
<context>
    <name>term.released_without_ground</name>
    <message>
        <source>released_without_ground</source>
        <translation>未贴地就放行</translation>
    </message>
</context>
<context>
    <name>term.respawn</name>
    <message>
        <source>respawn</source>
        <translation>复活</translation>
    </message>
</context>
<context>
    <name>term.rule_too_narrow</name>
    <message>
        <source>rule_too_narrow</source>
        <translation>规则过窄</translation>
    </message>
</context>
<context>
    <name>term.scene_load</name>
    <message>
        <source>scene_load</source>
        <translation>场景加载</translation>
    </message>
</context>
<context>
    <name>term.seamless</name>
    <message>
        <source>seamless</source>
        <translation>无缝</translation>
    </message>
</context>
<context>
    <name>term.seamless_level</name>
    <message>
        <source>seamless_level</source>
        <translation>无缝关卡</translation>
    </message>
</context>
<context>
    <name>term.seamless_mask</name>
    <message>
        <source>seamless_mask</source>
        <translation>无缝遮罩</translation>
    </message>
</context>
<context>
    <name>term.sequence_timeout</name>
    <message>
        <source>sequence_timeout</source>
        <translation>过场超时</translation>
    </message>
</context>
<context>
    <name>term.server</name>
    <message>
        <source>server</source>
        <translation>服务器点</translation>
    </message>
</context>
<context>
    <name>term.streaming</name>
    <message>
        <source>streaming</source>
        <translation>流送</translation>
    </message>
</context>
<context>
    <name>term.stuck</name>
    <message>
        <source>stuck</source>
        <translation>卡住</translation>
    </message>
</context>
<context>
    <name>term.superseded</name>
    <message>
        <source>superseded</source>
        <translation>被顶替</translation>
    </message>
</context>
<context>
    <name>term.switching</name>
    <message>
        <source>switching</source>
        <translation>切换世界</translation>
    </message>
</context>
<context>
    <name>term.teleport</name>
    <message>
        <source>teleport</source>
        <translation>传送</translation>
    </message>
</context>
<context>
    <name>term.teleport_dungeon</name>
    <message>
        <source>teleport_dungeon</source>
        <translation>副本入口</translation>
    </message>
</context>
<context>
    <name>term.teleport_level</name>
    <message>
        <source>teleport_level</source>
        <translation>关卡传送</translation>
    </message>
</context>
<context>
    <name>term.transition</name>
    <message>
        <source>transition</source>
        <translation>过场关卡</translation>
    </message>
</context>
<context>
    <name>term.travel</name>
    <message>
        <source>travel</source>
        <translation>切图</translation>
    </message>
</context>
<context>
    <name>term.travel_failed</name>
    <message>
        <source>travel_failed</source>
        <translation>切图失败</translation>
    </message>
</context>
<context>
    <name>term.travel_refused</name>
    <message>
        <source>travel_refused</source>
        <translation>切图被拒</translation>
    </message>
</context>
<context>
    <name>term.ui_loading</name>
    <message>
        <source>ui_loading</source>
        <translation>系统 Loading</translation>
    </message>
</context>
<context>
    <name>term.uncovering</name>
    <message>
        <source>uncovering</source>
        <translation>撤掉遮挡</translation>
    </message>
</context>
<context>
    <name>term.unfinished</name>
    <message>
        <source>unfinished</source>
        <translation>未结束</translation>
    </message>
</context>
<context>
    <name>term.unknown</name>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>term.unmasked</name>
    <message>
        <source>unmasked</source>
        <translation>无遮挡</translation>
    </message>
</context>
<context>
    <name>term.unmasked_streaming</name>
    <message>
        <source>unmasked_streaming</source>
        <translation>流送无遮挡</translation>
    </message>
</context>
<context>
    <name>term.unreadable_log</name>
    <message>
        <source>unreadable_log</source>
        <translation>日志无法读取</translation>
    </message>
</context>
<context>
    <name>term.v2</name>
    <message>
        <source>v2</source>
        <translation>V2</translation>
    </message>
</context>
<context>
    <name>term.winding_up</name>
    <message>
        <source>winding_up</source>
        <translation>收尾</translation>
    </message>
</context>
<context>
    <name>term.with_name</name>
    <message>
        <source>{term} ({name})</source>
        <translation>{term}（{name}）</translation>
    </message>
</context>
<context>
    <name>term.zero_server_point</name>
    <message>
        <source>zero_server_point</source>
        <translation>服务器点全零</translation>
    </message>
</context>
<context>
    <name>topic.black</name>
    <message>
        <source>Black screen</source>
        <translation>黑屏</translation>
    </message>
</context>
<context>
    <name>topic.black.ask</name>
    <message>
        <source>Which lines open and close the black screen?</source>
        <translation>哪两行打开和关闭黑屏？</translation>
    </message>
</context>
<context>
    <name>topic.fading</name>
    <message>
        <source>Black fading in</source>
        <translation>黑屏淡入</translation>
    </message>
</context>
<context>
    <name>topic.fading.ask</name>
    <message>
        <source>Which line begins to fade the picture back in?</source>
        <translation>哪一行表示画面开始淡入？</translation>
    </message>
</context>
<context>
    <name>topic.gave_up</name>
    <message>
        <source>LoadDone given up</source>
        <translation>放弃 LoadDone</translation>
    </message>
</context>
<context>
    <name>topic.gave_up.ask</name>
    <message>
        <source>Which line gives up sending LoadDone?</source>
        <translation>哪一行表示放弃发送 LoadDone？</translation>
    </message>
</context>
<context>
    <name>topic.ground</name>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
</context>
<context>
    <name>topic.ground.ask</name>
    <message>
        <source>Which line confirms the ground at the destination?</source>
        <translation>哪一行确认落点的地面已就绪？</translation>
    </message>
</context>
<context>
    <name>topic.load_done</name>
    <message>
        <source>LoadDone</source>
        <translation>LoadDone</translation>
    </message>
</context>
<context>
    <name>topic.load_done.ask</name>
    <message>
        <source>Which lines send LoadDone, and get the server&apos;s answer?</source>
        <translation>哪两行发送 LoadDone 和收到服务器的回包？</translation>
    </message>
</context>
<context>
    <name>topic.loading</name>
    <message>
        <source>Loading screen</source>
        <translation>Loading 界面</translation>
    </message>
</context>
<context>
    <name>topic.loading.ask</name>
    <message>
        <source>Which lines open and close the Loading screen?</source>
        <translation>哪两行打开和关闭 Loading 界面？</translation>
    </message>
</context>
<context>
    <name>topic.lock</name>
    <message>
        <source>Player locked</source>
        <translation>锁定玩家</translation>
    </message>
</context>
<context>
    <name>topic.lock.ask</name>
    <message>
        <source>Which lines lock and unlock the player?</source>
        <translation>哪两行锁定和解锁玩家？</translation>
    </message>
</context>
<context>
    <name>topic.mask</name>
    <message>
        <source>Seamless mask</source>
        <translation>无缝遮罩</translation>
    </message>
</context>
<context>
    <name>topic.mask.ask</name>
    <message>
        <source>Which lines open and close the seamless mask?</source>
        <translation>哪两行打开和关闭无缝遮罩？</translation>
    </message>
</context>
<context>
    <name>topic.promotion</name>
    <message>
        <source>Promoted to Loading</source>
        <translation>升格为 Loading</translation>
    </message>
</context>
<context>
    <name>topic.promotion.ask</name>
    <message>
        <source>Which line promotes a far seamless teleport to Loading?</source>
        <translation>哪一行把远距离的无缝传送升格为 Loading？</translation>
    </message>
</context>
<context>
    <name>topic.reborn</name>
    <message>
        <source>Reborn</source>
        <translation>坠落重生</translation>
    </message>
</context>
<context>
    <name>topic.reborn.ask</name>
    <message>
        <source>Which lines start and end a reborn?</source>
        <translation>哪两行表示坠落重生的开始和结束？</translation>
    </message>
</context>
<context>
    <name>topic.request</name>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
</context>
<context>
    <name>topic.request.ask</name>
    <message>
        <source>Which lines ask the server for a teleport, and get its answer?</source>
        <translation>哪两行向服务器请求传送和收到回包？</translation>
    </message>
</context>
<context>
    <name>topic.skipped</name>
    <message>
        <source>Black skipped</source>
        <translation>跳过黑屏</translation>
    </message>
</context>
<context>
    <name>topic.skipped.ask</name>
    <message>
        <source>Which line skips the black screen?</source>
        <translation>哪一行表示跳过黑屏？</translation>
    </message>
</context>
<context>
    <name>topic.stall</name>
    <message>
        <source>Stall alarm</source>
        <translation>卡住告警</translation>
    </message>
</context>
<context>
    <name>topic.stall.ask</name>
    <message>
        <source>Which line says that a teleport is taking too long?</source>
        <translation>哪一行表示传送等待过久？</translation>
    </message>
</context>
<context>
    <name>topic.streaming</name>
    <message>
        <source>Streaming</source>
        <translation>流送</translation>
    </message>
</context>
<context>
    <name>topic.streaming.ask</name>
    <message>
        <source>Which lines begin and end the wait for streaming?</source>
        <translation>哪两行表示等待流送的开始和结束？</translation>
    </message>
</context>
<context>
    <name>topic.teleport</name>
    <message>
        <source>Start and end</source>
        <translation>开始与结束</translation>
    </message>
</context>
<context>
    <name>topic.teleport.ask</name>
    <message>
        <source>Which lines start and end a teleport?</source>
        <translation>哪两行表示传送的开始和结束？</translation>
    </message>
</context>
<context>
    <name>trace.bad_part</name>
    <message>
        <source>the YAML in this line is wrong: {problem}</source>
        <translation>此行中的 YAML 有误：{problem}</translation>
    </message>
</context>
<context>
    <name>trace.cut</name>
    <message>
        <source>the trace is cut off: it has {count} of its {promised} events</source>
        <translation>回放文件被截断：应有 {promised} 个事件，只有 {count} 个</translation>
    </message>
</context>
<context>
    <name>trace.format</name>
    <message>
        <source>this trace has format {format}, and this Waygate reads format {ours}</source>
        <translation>此回放文件的格式为 {format}，而此 Waygate 读取的是格式 {ours}</translation>
    </message>
</context>
<context>
    <name>trace.no_source</name>
    <message>
        <source>the event is of player {index}, whom the trace does not list</source>
        <translation>该事件属于玩家 {index}，但回放文件中没有此玩家</translation>
    </message>
</context>
<context>
    <name>trace.not_one</name>
    <message>
        <source>this is not a Waygate trace</source>
        <translation>这不是 Waygate 回放文件</translation>
    </message>
</context>
<context>
    <name>trace.too_many_sources</name>
    <message>
        <source>a trace holds at most {most} players</source>
        <translation>回放文件最多包含 {most} 个玩家</translation>
    </message>
</context>
<context>
    <name>triage.build</name>
    <message>
        <source>{name} ({sessions})</source>
        <translation>{name}（{sessions}）</translation>
    </message>
</context>
<context>
    <name>triage.build_unnamed</name>
    <message>
        <source>not named ({sessions})</source>
        <translation>未注明（{sessions}）</translation>
    </message>
</context>
<context>
    <name>triage.builds</name>
    <message>
        <source>Builds: {builds}.</source>
        <translation>构建：{builds}。</translation>
    </message>
</context>
<context>
    <name>triage.builds_more</name>
    <message>
        <source>Builds: {builds}, and {count} more.</source>
        <translation>构建：{builds}，另有 {count} 个。</translation>
    </message>
</context>
<context>
    <name>triage.cannot_load</name>
    <message>
        <source>This saved play-test cannot be read: {cause}.</source>
        <translation>无法读取这份测试汇总：{cause}。</translation>
    </message>
</context>
<context>
    <name>triage.cannot_save</name>
    <message>
        <source>The play-test cannot be saved: {cause}. The file keeps what it had, and another run goes on from there.</source>
        <translation>无法保存测试汇总：{cause}。文件保留原有内容，再次运行会从那里继续。</translation>
    </message>
</context>
<context>
    <name>triage.cause</name>
    <message>
        <source>({count}×) {cause}</source>
        <translation>（{count} 次）{cause}</translation>
    </message>
</context>
<context>
    <name>triage.change.faster</name>
    <message>
        <source>faster</source>
        <translation>变快</translation>
    </message>
</context>
<context>
    <name>triage.change.gone</name>
    <message>
        <source>gone</source>
        <translation>消失</translation>
    </message>
</context>
<context>
    <name>triage.change.less</name>
    <message>
        <source>less</source>
        <translation>减少</translation>
    </message>
</context>
<context>
    <name>triage.change.more</name>
    <message>
        <source>more</source>
        <translation>增多</translation>
    </message>
</context>
<context>
    <name>triage.change.new</name>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
</context>
<context>
    <name>triage.change.same</name>
    <message>
        <source>same</source>
        <translation>不变</translation>
    </message>
</context>
<context>
    <name>triage.change.slower</name>
    <message>
        <source>slower</source>
        <translation>变慢</translation>
    </message>
</context>
<context>
    <name>triage.change.unsure</name>
    <message>
        <source>unsure</source>
        <translation>不确定</translation>
    </message>
</context>
<context>
    <name>triage.chart.before</name>
    <message>
        <source>The thin bar is the older build.</source>
        <translation>细条是旧构建。</translation>
    </message>
</context>
<context>
    <name>triage.chart.groups</name>
    <message>
        <source>The share of sessions that each group struck.</source>
        <translation>每组问题影响的会话比例。</translation>
    </message>
</context>
<context>
    <name>triage.chart.map</name>
    <message>
        <source>From above. Falls are red, stalls amber, reborn areas green and targets blue.</source>
        <translation>俯视图。红色是坠落，黄色是卡住，绿色是重生范围盒，蓝色是目标点。</translation>
    </message>
</context>
<context>
    <name>triage.chart.teleports</name>
    <message>
        <source>The median time, and paler, the 95th percentile.</source>
        <translation>耗时的中位数；浅色是第 95 百分位数。</translation>
    </message>
</context>
<context>
    <name>triage.column.cause</name>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
</context>
<context>
    <name>triage.column.change</name>
    <message>
        <source>Trend</source>
        <translation>变化</translation>
    </message>
</context>
<context>
    <name>triage.column.count</name>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
</context>
<context>
    <name>triage.column.example</name>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
</context>
<context>
    <name>triage.column.finding</name>
    <message>
        <source>Finding</source>
        <translation>诊断项</translation>
    </message>
</context>
<context>
    <name>triage.column.level</name>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>triage.column.log</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
</context>
<context>
    <name>triage.column.mask_paths</name>
    <message>
        <source>Mask paths</source>
        <translation>遮挡路径</translation>
    </message>
</context>
<context>
    <name>triage.column.p95</name>
    <message>
        <source>95th percentile</source>
        <translation>第 95 百分位</translation>
    </message>
</context>
<context>
    <name>triage.column.place</name>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>triage.column.position</name>
    <message>
        <source>Position</source>
        <translation>坐标</translation>
    </message>
</context>
<context>
    <name>triage.column.remedy</name>
    <message>
        <source>What to do</source>
        <translation>处理建议</translation>
    </message>
</context>
<context>
    <name>triage.column.sessions</name>
    <message>
        <source>Sessions</source>
        <translation>会话数</translation>
    </message>
</context>
<context>
    <name>triage.column.teleport</name>
    <message>
        <source>Teleport</source>
        <translation>传送</translation>
    </message>
</context>
<context>
    <name>triage.column.timed</name>
    <message>
        <source>Completed</source>
        <translation>已完成</translation>
    </message>
</context>
<context>
    <name>triage.column.uses</name>
    <message>
        <source>Uses</source>
        <translation>使用次数</translation>
    </message>
</context>
<context>
    <name>triage.counted</name>
    <message>
        <source>{name} {count}</source>
        <translation>{name} {count}</translation>
    </message>
</context>
<context>
    <name>triage.example_at</name>
    <message>
        <source>Example, {place}: {message}</source>
        <translation>示例 {place}：{message}</translation>
    </message>
</context>
<context>
    <name>triage.example_missing</name>
    <message>
        <source>This log is not on this computer, or it has been moved.</source>
        <translation>这份日志不在本机上，或已被移走。</translation>
    </message>
</context>
<context>
    <name>triage.extent</name>
    <message>
        <source>Sessions struck: {rate}.</source>
        <translation>受影响的会话：{rate}。</translation>
    </message>
</context>
<context>
    <name>triage.extent_before</name>
    <message>
        <source>Before: {rate}. Change: {change}, {chance}.</source>
        <translation>之前：{rate}。变化：{change}，{chance}。</translation>
    </message>
</context>
<context>
    <name>triage.extent_teleport</name>
    <message>
        <source>Sessions struck, of those that took this teleport: {rate}.</source>
        <translation>使用此传送的会话中受影响的：{rate}。</translation>
    </message>
</context>
<context>
    <name>triage.extent_unreadable</name>
    <message>
        <source>Logs that could not be read in full: {count}.</source>
        <translation>无法完整读取的日志：{count}。</translation>
    </message>
</context>
<context>
    <name>triage.fall</name>
    <message>
        <source>fall</source>
        <translation>坠落</translation>
    </message>
</context>
<context>
    <name>triage.for_example</name>
    <message>
        <source>For example: {message}</source>
        <translation>例如：{message}</translation>
    </message>
</context>
<context>
    <name>triage.from_to</name>
    <message>
        <source>{before} → {now}</source>
        <translation>{before} → {now}</translation>
    </message>
</context>
<context>
    <name>triage.gap</name>
    <message>
        <source>In {count} of {all} sessions, such as {file}: {gap}</source>
        <translation>{all} 个会话中有 {count} 个，例如 {file}：{gap}</translation>
    </message>
</context>
<context>
    <name>triage.groups</name>
    <message>
        <source>Groups</source>
        <translation>问题分组</translation>
    </message>
</context>
<context>
    <name>triage.headline</name>
    <message>
        <source>Sessions: {sessions}. With a fault: {faulty}. Groups of errors: {errors}.</source>
        <translation>会话：{sessions}。有故障的：{faulty}。错误分组：{errors}。</translation>
    </message>
</context>
<context>
    <name>triage.headline.changes</name>
    <message>
        <source>New or more frequent: {worse}. Slower teleports: {slower}.</source>
        <translation>新增或更频繁：{worse}。变慢的传送：{slower}。</translation>
    </message>
</context>
<context>
    <name>triage.headline.not_judged</name>
    <message>
        <source>Nothing could be judged. None of the {sessions} sessions shows the end of a teleport, reborn or travel.</source>
        <translation>无法做出判断。{sessions} 个会话中，没有一个显示传送、重生或切图的结束。</translation>
    </message>
</context>
<context>
    <name>triage.headline.older_not_judged</name>
    <message>
        <source>None of the older sessions could be judged.</source>
        <translation>旧会话都无法判断。</translation>
    </message>
</context>
<context>
    <name>triage.help</name>
    <message>
        <source>Say what is wrong in a whole play-test&apos;s logs, and what changed since an older build</source>
        <translation>汇总一次测试全部日志中的问题，以及相对旧构建的变化</translation>
    </message>
</context>
<context>
    <name>triage.help.against</name>
    <message>
        <source>Compare with this older input; only a new or more frequent error then fails</source>
        <translation>与这个旧输入比较；此时只有新增或更频繁的错误才算失败</translation>
    </message>
</context>
<context>
    <name>triage.help.against_build</name>
    <message>
        <source>Compare with this build&apos;s sessions, from --against or else from the inputs</source>
        <translation>与这个构建的会话比较；会话取自 --against，未给出时取自输入</translation>
    </message>
</context>
<context>
    <name>triage.help.build</name>
    <message>
        <source>Count only the sessions of this build</source>
        <translation>只统计这个构建的会话</translation>
    </message>
</context>
<context>
    <name>triage.help.html</name>
    <message>
        <source>Write one page with charts, to send to the team</source>
        <translation>写出一个带图表的页面，可发给团队</translation>
    </message>
</context>
<context>
    <name>triage.help.inputs</name>
    <message>
        <source>Logs, folders with logs at any depth, archives, or files that --save wrote</source>
        <translation>日志、任意深度含有日志的文件夹、压缩包，或 --save 写出的文件</translation>
    </message>
</context>
<context>
    <name>triage.help.save</name>
    <message>
        <source>Add the sessions to this SQLite file</source>
        <translation>把会话追加到这个 SQLite 文件</translation>
    </message>
</context>
<context>
    <name>triage.hot_spots</name>
    <message>
        <source>Hot spots</source>
        <translation>热点</translation>
    </message>
</context>
<context>
    <name>triage.level</name>
    <message>
        <source>level {level}</source>
        <translation>关卡 {level}</translation>
    </message>
</context>
<context>
    <name>triage.list</name>
    <message>
        <source>{first}, {second}</source>
        <translation>{first}，{second}</translation>
    </message>
</context>
<context>
    <name>triage.more_causes</name>
    <message>
        <source>Rarer causes: {count}.</source>
        <translation>更少见的原因：{count} 种。</translation>
    </message>
</context>
<context>
    <name>triage.newer_file</name>
    <message>
        <source>This play-test was saved in version {version} of the format, and this Waygate reads version {known}. Use a newer Waygate.</source>
        <translation>这份测试汇总的格式版本是 {version}，而此 Waygate 读取版本 {known}。请使用更新的 Waygate。</translation>
    </message>
</context>
<context>
    <name>triage.no_session</name>
    <message>
        <source>The inputs hold no session.</source>
        <translation>输入中没有会话。</translation>
    </message>
</context>
<context>
    <name>triage.no_such_build</name>
    <message>
        <source>No session is of the build &quot;{build}&quot;. The logs name: [{builds}].</source>
        <translation>没有会话属于构建“{build}”。日志中的构建：[{builds}]。</translation>
    </message>
</context>
<context>
    <name>triage.no_teleport_id</name>
    <message>
        <source>no id</source>
        <translation>无 ID</translation>
    </message>
</context>
<context>
    <name>triage.not_ours</name>
    <message>
        <source>This file is not a play-test that Waygate saved. It is left as it is.</source>
        <translation>此文件不是 Waygate 保存的测试汇总，未做改动。</translation>
    </message>
</context>
<context>
    <name>triage.note.against</name>
    <message>
        <source>Compared with {sessions} older sessions. {builds}</source>
        <translation>与 {sessions} 个旧会话比较。{builds}</translation>
    </message>
</context>
<context>
    <name>triage.note.both_sides</name>
    <message>
        <source>Sessions that are on both sides of the comparison, which hides changes: {count}.</source>
        <translation>同时出现在比较双方、会掩盖变化的会话：{count}。</translation>
    </message>
</context>
<context>
    <name>triage.note.not_judged</name>
    <message>
        <source>Sessions that could not be judged, and are in no rate: {count}.</source>
        <translation>无法判断、不计入发生率的会话：{count}。</translation>
    </message>
</context>
<context>
    <name>triage.note.older_unreadable</name>
    <message>
        <source>Older logs that could not be read in full: {count}.</source>
        <translation>无法完整读取的旧日志：{count}。</translation>
    </message>
</context>
<context>
    <name>triage.note.readings</name>
    <message>
        <source>The saved sessions were read by {count} different sets of rules or versions of Waygate. Give their logs again to judge them all alike.</source>
        <translation>保存的会话由 {count} 种不同的规则或 Waygate 版本读取。请重新给出这些日志，以便按同一标准判断。</translation>
    </message>
</context>
<context>
    <name>triage.note.repeats</name>
    <message>
        <source>Further copies of a log, which do not count: {count}.</source>
        <translation>重复的日志副本（不计入）：{count}。</translation>
    </message>
</context>
<context>
    <name>triage.note.test</name>
    <message>
        <source>Rates are compared by Fisher&apos;s exact test and times by the Mann-Whitney test, with Holm&apos;s correction. For each, two samples of one build show a change at most {percent}% of the time.</source>
        <translation>发生率用 Fisher 精确检验比较，耗时用 Mann-Whitney 检验比较，并做 Holm 校正。对这两者，同一构建的两批样本被误报有变化的概率都不超过 {percent}%。</translation>
    </message>
</context>
<context>
    <name>triage.note.unplaced_falls</name>
    <message>
        <source>Falls whose lines give no position, and are in no hot spot: {count}.</source>
        <translation>日志行没有坐标、不计入热点的坠落：{count}。</translation>
    </message>
</context>
<context>
    <name>triage.note.unplaced_stalls</name>
    <message>
        <source>Stalls whose target neither the lines nor the project give, and are in no hot spot: {count}.</source>
        <translation>日志行和项目都没有给出目标点、不计入热点的卡住：{count}。</translation>
    </message>
</context>
<context>
    <name>triage.note.unsure</name>
    <message>
        <source>Too little data to tell whether they changed: groups: {groups}, teleports: {teleports}.</source>
        <translation>数据太少，无法判断是否有变化：{groups} 组问题，{teleports} 个传送。</translation>
    </message>
</context>
<context>
    <name>triage.only_older</name>
    <message>
        <source>Every session is of the older build, so there is nothing to compare.</source>
        <translation>所有会话都属于旧构建，没有可比较的内容。</translation>
    </message>
</context>
<context>
    <name>triage.open_project</name>
    <message>
        <source>Open the game&apos;s project to see it on the level.</source>
        <translation>打开游戏的项目，即可在关卡中查看。</translation>
    </message>
</context>
<context>
    <name>triage.p</name>
    <message>
        <source>p = {p}</source>
        <translation>p = {p}</translation>
    </message>
</context>
<context>
    <name>triage.p_tiny</name>
    <message>
        <source>p &lt; 0.0001</source>
        <translation>p &lt; 0.0001</translation>
    </message>
</context>
<context>
    <name>triage.page.title</name>
    <message>
        <source>Waygate play-test triage</source>
        <translation>Waygate 测试汇总</translation>
    </message>
</context>
<context>
    <name>triage.placed</name>
    <message>
        <source>At {place}. {extent}</source>
        <translation>位置：{place}。{extent}</translation>
    </message>
</context>
<context>
    <name>triage.progress</name>
    <message>
        <source>{percent}% of the logs read</source>
        <translation>已读取 {percent}% 的日志</translation>
    </message>
</context>
<context>
    <name>triage.progress_older</name>
    <message>
        <source>{percent}% of the older logs read</source>
        <translation>已读取 {percent}% 的旧日志</translation>
    </message>
</context>
<context>
    <name>triage.rate</name>
    <message>
        <source>{struck} of {all} ({percent}%)</source>
        <translation>{struck}/{all}（{percent}%）</translation>
    </message>
</context>
<context>
    <name>triage.remedy.area</name>
    <message>
        <source>Check the reborn area {id}.</source>
        <translation>检查重生范围盒 {id}。</translation>
    </message>
</context>
<context>
    <name>triage.remedy.new_area</name>
    <message>
        <source>No reborn area is near. Add one.</source>
        <translation>附近没有重生范围盒。请添加一个。</translation>
    </message>
</context>
<context>
    <name>triage.remedy.node</name>
    <message>
        <source>Check the target of the node {id}.</source>
        <translation>检查节点 {id} 的目标点。</translation>
    </message>
</context>
<context>
    <name>triage.remedy.none</name>
    <message>
        <source>The project has no such node or level.</source>
        <translation>项目中没有对应的节点或关卡。</translation>
    </message>
</context>
<context>
    <name>triage.saved</name>
    <message>
        <source>Sessions in {file}: {count}. Logs that it had already: {known}.</source>
        <translation>{file} 中的会话：{count}。其中原已保存的日志：{known}。</translation>
    </message>
</context>
<context>
    <name>triage.sentence</name>
    <message>
        <source>{words}</source>
        <translation>{words}</translation>
    </message>
</context>
<context>
    <name>triage.spot.falls</name>
    <message>
        <source>Falls near {position}: {count}. Sessions: {sessions}.</source>
        <translation>{position} 附近的坠落：{count} 次。会话：{sessions}。</translation>
    </message>
</context>
<context>
    <name>triage.spot.set_back</name>
    <message>
        <source>The median fall sets the player back {m} m.</source>
        <translation>坠落后玩家被送回的距离中位数为 {m} 米。</translation>
    </message>
</context>
<context>
    <name>triage.spot.stalls</name>
    <message>
        <source>Teleports that stalled at {position}: {count}. Sessions: {sessions}.</source>
        <translation>在 {position} 卡住的传送：{count} 次。会话：{sessions}。</translation>
    </message>
</context>
<context>
    <name>triage.stall</name>
    <message>
        <source>stall</source>
        <translation>卡住</translation>
    </message>
</context>
<context>
    <name>triage.tab.notes</name>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>triage.tab.unreadable</name>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
</context>
<context>
    <name>triage.teleport</name>
    <message>
        <source>teleport {id}</source>
        <translation>传送 {id}</translation>
    </message>
</context>
<context>
    <name>triage.teleport_details</name>
    <message>
        <source>Sessions that took it: {count}. The example is its slowest use, {example}.</source>
        <translation>使用它的会话：{count}。示例是最慢的一次：{example}。</translation>
    </message>
</context>
<context>
    <name>triage.teleport_node</name>
    <message>
        <source>{node} ({id})</source>
        <translation>{node}（{id}）</translation>
    </message>
</context>
<context>
    <name>triage.teleports</name>
    <message>
        <source>Teleports</source>
        <translation>传送</translation>
    </message>
</context>
<context>
    <name>triage.unreadable</name>
    <message>
        <source>Unreadable logs</source>
        <translation>无法读取的日志</translation>
    </message>
</context>
<context>
    <name>undo.add</name>
    <message>
        <source>Add {id}</source>
        <translation>添加 {id}</translation>
    </message>
</context>
<context>
    <name>undo.change</name>
    <message>
        <source>Change {id}</source>
        <translation>修改 {id}</translation>
    </message>
</context>
<context>
    <name>undo.constant</name>
    <message>
        <source>Change {key}</source>
        <translation>修改 {key}</translation>
    </message>
</context>
<context>
    <name>undo.delete_many</name>
    <message>
        <source>Delete {count} objects</source>
        <translation>删除 {count} 个对象</translation>
    </message>
</context>
<context>
    <name>undo.delete_one</name>
    <message>
        <source>Delete {id}</source>
        <translation>删除 {id}</translation>
    </message>
</context>
<context>
    <name>undo.duplicate_many</name>
    <message>
        <source>Duplicate {count} objects</source>
        <translation>复制 {count} 个对象</translation>
    </message>
</context>
<context>
    <name>undo.duplicate_one</name>
    <message>
        <source>Duplicate {id}</source>
        <translation>复制 {id}</translation>
    </message>
</context>
<context>
    <name>undo.import</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
</context>
<context>
    <name>undo.merge_file</name>
    <message>
        <source>Merge {file}</source>
        <translation>合并 {file}</translation>
    </message>
</context>
<context>
    <name>undo.paste</name>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>undo.reborn_rules</name>
    <message>
        <source>Change the reborn rules</source>
        <translation>修改重生规则</translation>
    </message>
</context>
<context>
    <name>undo.recover</name>
    <message>
        <source>Restore unsaved work</source>
        <translation>恢复未保存的修改</translation>
    </message>
</context>
<context>
    <name>undo.reload</name>
    <message>
        <source>Reload from disk</source>
        <translation>从磁盘重新加载</translation>
    </message>
</context>
<context>
    <name>undo.reload_file</name>
    <message>
        <source>Reload {file}</source>
        <translation>重新加载 {file}</translation>
    </message>
</context>
<context>
    <name>undo.remove</name>
    <message>
        <source>Remove {id}</source>
        <translation>移除 {id}</translation>
    </message>
</context>
<context>
    <name>undo.rename</name>
    <message>
        <source>Rename {id}</source>
        <translation>重命名 {id}</translation>
    </message>
</context>
<context>
    <name>undo.renumber_rule</name>
    <message>
        <source>Renumber rule {id}</source>
        <translation>修改规则 {id} 的编号</translation>
    </message>
</context>
<context>
    <name>undo.set_many</name>
    <message>
        <source>Change {field} of {count} objects</source>
        <translation>修改 {count} 个对象的{field}</translation>
    </message>
</context>
<context>
    <name>undo.set_one</name>
    <message>
        <source>Change {field} of {id}</source>
        <translation>修改 {id} 的{field}</translation>
    </message>
</context>
<context>
    <name>verdict.behind.nothing</name>
    <message>
        <source>with no cover of its own</source>
        <translation>自身没有遮挡</translation>
    </message>
</context>
<context>
    <name>verdict.behind.one</name>
    <message>
        <source>behind {cover}</source>
        <translation>遮挡为{cover}</translation>
    </message>
</context>
<context>
    <name>verdict.behind.promoted</name>
    <message>
        <source>promoted to {cover}</source>
        <translation>升格为{cover}</translation>
    </message>
</context>
<context>
    <name>verdict.behind.skipped</name>
    <message>
        <source>with its black skipped because Loading was showing</source>
        <translation>因 Loading 正在显示而跳过了黑屏</translation>
    </message>
</context>
<context>
    <name>verdict.behind.two</name>
    <message>
        <source>behind {first} and then {last}</source>
        <translation>遮挡先是{first}，后是{last}</translation>
    </message>
</context>
<context>
    <name>verdict.behind.unknown</name>
    <message>
        <source>with no line to tell how it was covered</source>
        <translation>没有日志说明其遮挡方式</translation>
    </message>
</context>
<context>
    <name>verdict.behind.unseen</name>
    <message>
        <source>with a cover that came down in the same tick</source>
        <translation>遮挡在同一个 Tick 内就撤掉了</translation>
    </message>
</context>
<context>
    <name>verdict.blink.completed</name>
    <message>
        <source>A combat skill displaced the player; no server and no cover took part.</source>
        <translation>战斗技能使玩家发生位移，未经过服务器，也没有遮挡。</translation>
    </message>
</context>
<context>
    <name>verdict.blink.cut</name>
    <message>
        <source>A combat skill began to displace the player, and did not finish.</source>
        <translation>战斗技能开始位移玩家，但没有完成。</translation>
    </message>
</context>
<context>
    <name>verdict.blink.refused</name>
    <message>
        <source>A combat skill&apos;s displacement was refused, because it led over a void.</source>
        <translation>战斗位移因落点悬空而被拒绝。</translation>
    </message>
</context>
<context>
    <name>verdict.cover.open</name>
    <message>
        <source>{cover}, which is not seen to come down</source>
        <translation>{cover}（未见撤掉）</translation>
    </message>
</context>
<context>
    <name>verdict.cover.timed</name>
    <message>
        <source>{cover} for {time}</source>
        <translation>{cover}（{time}）</translation>
    </message>
</context>
<context>
    <name>verdict.crashed</name>
    <message>
        <source>The game crashed {time} into this {kind}.</source>
        <translation>这次{kind}开始 {time} 后，游戏崩溃了。</translation>
    </message>
</context>
<context>
    <name>verdict.join</name>
    <message>
        <source>The attempt to join another machine&apos;s game failed after {time}.</source>
        <translation>加入另一台机器的游戏的尝试在 {time} 后失败。</translation>
    </message>
</context>
<context>
    <name>verdict.move</name>
    <message>
        <source>Another system wrote the player&apos;s position, with no cover and no check for ground.</source>
        <translation>其他系统直接写入了玩家坐标，没有遮挡，也没有检查地面。</translation>
    </message>
</context>
<context>
    <name>verdict.other_owner</name>
    <message>
        <source>The player also saw {cover}.</source>
        <translation>玩家还看到了{cover}。</translation>
    </message>
</context>
<context>
    <name>verdict.party</name>
    <message>
        <source>{player} held the party up for {time}.</source>
        <translation>{player} 让全队多等了 {time}。</translation>
    </message>
</context>
<context>
    <name>verdict.party.inferred</name>
    <message>
        <source>By the timing, {player} held the party up for {time}.</source>
        <translation>从时序看，{player} 让全队多等了 {time}。</translation>
    </message>
</context>
<context>
    <name>verdict.party.late_notice</name>
    <message>
        <source>The notice reached {player} {time} late.</source>
        <translation>通知晚了 {time} 才到达 {player}。</translation>
    </message>
</context>
<context>
    <name>verdict.party.self</name>
    <message>
        <source>This player held the party up.</source>
        <translation>此玩家拖慢了全队。</translation>
    </message>
</context>
<context>
    <name>verdict.party.self_inferred</name>
    <message>
        <source>By the timing, this player held the party up.</source>
        <translation>从时序看，此玩家拖慢了全队。</translation>
    </message>
</context>
<context>
    <name>verdict.party.why</name>
    <message>
        <source>{player} waited {time} for {wait}.</source>
        <translation>{player} 用了 {time} 等待{wait}。</translation>
    </message>
</context>
<context>
    <name>verdict.place.born</name>
    <message>
        <source>the level&apos;s born point</source>
        <translation>关卡出生点</translation>
    </message>
</context>
<context>
    <name>verdict.place.recorded</name>
    <message>
        <source>the last safe point</source>
        <translation>最近记录的安全点</translation>
    </message>
</context>
<context>
    <name>verdict.place.server</name>
    <message>
        <source>the server&apos;s point</source>
        <translation>服务器的复活点</translation>
    </message>
</context>
<context>
    <name>verdict.place.unknown</name>
    <message>
        <source>a safe point</source>
        <translation>一个安全点</translation>
    </message>
</context>
<context>
    <name>verdict.reborn.aborted</name>
    <message>
        <source>The player fell, and a teleport or a travel took the reborn&apos;s place.</source>
        <translation>玩家坠落，随后传送或切图取代了坠落重生。</translation>
    </message>
</context>
<context>
    <name>verdict.reborn.after_teleport</name>
    <message>
        <source>A teleport {time} earlier may have caused the fall.</source>
        <translation>坠落可能由 {time}前的一次传送引起。</translation>
    </message>
</context>
<context>
    <name>verdict.reborn.alone</name>
    <message>
        <source>No teleport led to it.</source>
        <translation>与传送无关。</translation>
    </message>
</context>
<context>
    <name>verdict.reborn.completed</name>
    <message>
        <source>The player fell and was reborn at {place}, {covering}.</source>
        <translation>玩家坠落后重生到{place}，{covering}。</translation>
    </message>
</context>
<context>
    <name>verdict.reborn.unknown</name>
    <message>
        <source>The player fell and a reborn began; the record does not show its end.</source>
        <translation>玩家坠落并开始重生；记录中没有其结束。</translation>
    </message>
</context>
<context>
    <name>verdict.sentences</name>
    <message>
        <source>{first} {second}</source>
        <translation>{first}{second}</translation>
    </message>
</context>
<context>
    <name>verdict.teleport.aborted</name>
    <message>
        <source>The teleport was called off after {time}, {covering}.</source>
        <translation>传送在 {time}后被取消，{covering}。</translation>
    </message>
</context>
<context>
    <name>verdict.teleport.completed</name>
    <message>
        <source>The teleport took {time}, {covering}.</source>
        <translation>传送耗时 {time}，{covering}。</translation>
    </message>
</context>
<context>
    <name>verdict.teleport.failed</name>
    <message>
        <source>The request was given up after {time} with no teleport, so nothing moved.</source>
        <translation>请求在 {time}后被放弃，没有发生传送，玩家未移动。</translation>
    </message>
</context>
<context>
    <name>verdict.teleport.refused</name>
    <message>
        <source>The server refused the request, so nothing moved.</source>
        <translation>服务器拒绝了请求，玩家未移动。</translation>
    </message>
</context>
<context>
    <name>verdict.teleport.retcode</name>
    <message>
        <source>The server refused the request with retcode {retcode}, so nothing moved.</source>
        <translation>服务器以 retcode {retcode} 拒绝了请求，玩家未移动。</translation>
    </message>
</context>
<context>
    <name>verdict.teleport.superseded</name>
    <message>
        <source>A newer teleport took over after {time}, {covering}.</source>
        <translation>{time}后被更新的传送接管，{covering}。</translation>
    </message>
</context>
<context>
    <name>verdict.teleport.unfinished</name>
    <message>
        <source>The teleport was still under way at the record&apos;s end, {covering}.</source>
        <translation>记录结束时传送仍在进行，{covering}。</translation>
    </message>
</context>
<context>
    <name>verdict.teleport.unknown</name>
    <message>
        <source>A teleport began, {covering}, and the record does not show its end.</source>
        <translation>传送已开始，{covering}，记录中没有其结束。</translation>
    </message>
</context>
<context>
    <name>verdict.travel.completed</name>
    <message>
        <source>{travel} took {time}.</source>
        <translation>{travel}耗时 {time}。</translation>
    </message>
</context>
<context>
    <name>verdict.travel.failed</name>
    <message>
        <source>{travel} failed after {time}.</source>
        <translation>{travel}在 {time}后失败。</translation>
    </message>
</context>
<context>
    <name>verdict.travel.hard</name>
    <message>
        <source>The hard travel to {map}</source>
        <translation>到 {map} 的非无缝切换</translation>
    </message>
</context>
<context>
    <name>verdict.travel.seamless</name>
    <message>
        <source>The seamless travel to {map}</source>
        <translation>到 {map} 的无缝切换</translation>
    </message>
</context>
<context>
    <name>verdict.travel.superseded</name>
    <message>
        <source>{travel} gave way to another after {time}.</source>
        <translation>{travel}在 {time}后被另一次切图取代。</translation>
    </message>
</context>
<context>
    <name>verdict.travel.unknown</name>
    <message>
        <source>{travel} began, and the record does not show its end.</source>
        <translation>{travel}已开始，记录中没有其结束。</translation>
    </message>
</context>
<context>
    <name>wait.answer</name>
    <message>
        <source>the server&apos;s answer</source>
        <translation>服务器回包</translation>
    </message>
</context>
<context>
    <name>wait.covering</name>
    <message>
        <source>its cover to open</source>
        <translation>遮挡打开</translation>
    </message>
</context>
<context>
    <name>wait.destination</name>
    <message>
        <source>{map} to load behind the transition map {transition}</source>
        <translation>在过渡地图 {transition} 之后加载 {map}</translation>
    </message>
</context>
<context>
    <name>wait.holding</name>
    <message>
        <source>the server&apos;s answer to LoadDone</source>
        <translation>服务器对 LoadDone 的回包</translation>
    </message>
</context>
<context>
    <name>wait.leaving</name>
    <message>
        <source>the departure to play</source>
        <translation>离场表现播完</translation>
    </message>
</context>
<context>
    <name>wait.map</name>
    <message>
        <source>{map} to load</source>
        <translation>地图 {map} 加载</translation>
    </message>
</context>
<context>
    <name>wait.map_begin</name>
    <message>
        <source>{map}, which was already up, to begin play</source>
        <translation>已加载的 {map} 开始运行</translation>
    </message>
</context>
<context>
    <name>wait.notice</name>
    <message>
        <source>the server&apos;s teleport notice</source>
        <translation>服务器的传送通知</translation>
    </message>
</context>
<context>
    <name>wait.probing</name>
    <message>
        <source>ground under the target</source>
        <translation>目标点下方的地面</translation>
    </message>
</context>
<context>
    <name>wait.seq3</name>
    <message>
        <source>the arrival sequence</source>
        <translation>入场序列</translation>
    </message>
</context>
<context>
    <name>wait.streaming</name>
    <message>
        <source>the target&apos;s cells to stream in</source>
        <translation>目标点的单元流送完成</translation>
    </message>
</context>
<context>
    <name>wait.switching</name>
    <message>
        <source>the new world to load</source>
        <translation>新世界加载</translation>
    </message>
</context>
<context>
    <name>wait.transition</name>
    <message>
        <source>the transition level</source>
        <translation>过场关卡</translation>
    </message>
</context>
<context>
    <name>wait.uncovering</name>
    <message>
        <source>its cover to close</source>
        <translation>遮挡关闭</translation>
    </message>
</context>
<context>
    <name>wait.unknown</name>
    <message>
        <source>something that the record does not show</source>
        <translation>记录中未体现的某件事</translation>
    </message>
</context>
<context>
    <name>wait.winding_up</name>
    <message>
        <source>the sequence to stop</source>
        <translation>序列停止</translation>
    </message>
</context>
<context>
    <name>waygate::AnswerView</name>
    <message>
        <source>owner, and this one is the teleport</source>
        <translation>owner，且这个值表示传送</translation>
    </message>
    <message>
        <source>owner, and this one is the reborn</source>
        <translation>owner，且这个值表示坠落重生</translation>
    </message>
    <message>
        <source>owner, and this one is another system</source>
        <translation>owner，且这个值表示其他系统</translation>
    </message>
    <message>
        <source>No field</source>
        <translation>不对应字段</translation>
    </message>
</context>
<context>
    <name>waygate::AreaLayer</name>
    <message>
        <source>Outside all reborn areas</source>
        <translation>不在任何重生范围盒内</translation>
    </message>
    <message>
        <source>Reborn areas here, top first:</source>
        <translation>此处的重生范围盒（栈顶在前）：</translation>
    </message>
    <message>
        <source>No safe point can be recorded on this spot.</source>
        <translation>此处无法记录安全点。</translation>
    </message>
</context>
<context>
    <name>waygate::AuthorWorkspace</name>
    <message>
        <source>Author</source>
        <translation>制作</translation>
    </message>
    <message>
        <source>Select a node or a reborn area, and press Try to see its timeline.</source>
        <translation>选中节点或重生范围盒，再点“试玩”查看其时间轴。</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>细节</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>问题（%1）</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>工具(&amp;O)</translation>
    </message>
    <message>
        <source>Place Here</source>
        <translation>放置在此处</translation>
    </message>
    <message>
        <source>Paste Here</source>
        <translation>粘贴到此处</translation>
    </message>
    <message>
        <source>Move the Born Point Here</source>
        <translation>把出生点移到此处</translation>
    </message>
    <message>
        <source>Try a Fall from Here</source>
        <translation>从此处试一次坠落</translation>
    </message>
    <message>
        <source>The open project has no %1 in %2.</source>
        <translation>当前项目的 %2 中没有 %1。</translation>
    </message>
    <message>
        <source>Import a Mesh or Heightmap</source>
        <translation>导入网格体或高度图</translation>
    </message>
    <message>
        <source>Geometry is imported into a project. Open one, or make a new one, first.</source>
        <translation>几何体需要导入到项目中。请先打开或新建项目。</translation>
    </message>
    <message>
        <source>Import a &amp;Mesh or Heightmap…</source>
        <translation>导入网格体或高度图(&amp;M)…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>传送网络</translation>
    </message>
    <message>
        <source>&amp;World Map</source>
        <translation>世界地图(&amp;W)</translation>
    </message>
    <message>
        <source>Measure a &amp;Jump</source>
        <translation>测量跳跃(&amp;J)</translation>
    </message>
    <message>
        <source>L&amp;eave Out an Object</source>
        <translation>排除对象(&amp;E)</translation>
    </message>
    <message>
        <source>Meshes and heightmaps (*.glb *.gltf *.obj *.fbx *.png *.r16 *.raw)</source>
        <translation>网格体和高度图 (*.glb *.gltf *.obj *.fbx *.png *.r16 *.raw)</translation>
    </message>
</context>
<context>
    <name>waygate::Authoring</name>
    <message>
        <source>These refer to it, and would be deleted too:</source>
        <translation>以下内容引用了它，将一并删除：</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>全部删除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>waygate::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>waygate::BreakpointPanel</name>
    <message>
        <source>Findings</source>
        <translation>诊断项</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>This session&apos;s are listed. Type to find others.</source>
        <translation>已列出本会话中的事件。输入文字可查找其他事件。</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Find any event or finding</source>
        <translation>查找任意事件或诊断项</translation>
    </message>
</context>
<context>
    <name>waygate::CandidatesPanel</name>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>During</source>
        <translation>传送期间</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>其他时候</translation>
    </message>
    <message>
        <source>Assign to</source>
        <translation>指定为</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>推测</translation>
    </message>
    <message>
        <source>Search the candidates</source>
        <translation>搜索候选</translation>
    </message>
    <message>
        <source>Treat the selected candidates as one kind of line</source>
        <translation>把选中的候选当作同一种行</translation>
    </message>
    <message>
        <source>Bring back the ignored candidates, and part the merged ones</source>
        <translation>恢复已忽略的候选，并拆开已合并的候选</translation>
    </message>
    <message>
        <source>No candidate holds this text.</source>
        <translation>没有包含这段文字的候选。</translation>
    </message>
</context>
<context>
    <name>waygate::ChangesPanel</name>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Read the older state again</source>
        <translation>重新读取旧状态</translation>
    </message>
    <message>
        <source>Choose Another Copy of the Project</source>
        <translation>选择项目的另一份拷贝</translation>
    </message>
    <message>
        <source>The saved state</source>
        <translation>已保存的状态</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>What your edits break, fix and change is listed here.</source>
        <translation>这里会列出你的改动破坏、修复和改变了什么。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>New errors: %1    New warnings: %2    Fixed: %3    Changed nodes: %4</source>
        <translation>新增错误：%1    新增警告：%2    已修复：%3    有变化的节点：%4</translation>
    </message>
    <message>
        <source>No finding is new or fixed, and every node plays as before.</source>
        <translation>没有新增或已修复的诊断项，所有节点的表现都与之前相同。</translation>
    </message>
</context>
<context>
    <name>waygate::ClientsModel</name>
    <message>
        <source>ms</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>Added to this log&apos;s clock. Click to change it.</source>
        <translation>加到此日志时钟上的值。点击可修改。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Clock offset</source>
        <translation>时钟偏移</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>your value</source>
        <translation>手动设置</translation>
    </message>
    <message>
        <source>the reference</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>shared events: %1</source>
        <translation>共同事件：%1</translation>
    </message>
    <message>
        <source>its own clock</source>
        <translation>自身时钟</translation>
    </message>
</context>
<context>
    <name>waygate::ClientsPanel</name>
    <message>
        <source>Estimate the Offsets Again</source>
        <translation>重新估算偏移</translation>
    </message>
    <message>
        <source>Open several clients&apos; logs to line them up on one timeline.</source>
        <translation>打开多个客户端的日志，即可在同一条时间轴上对齐。</translation>
    </message>
    <message>
        <source>Files left out: %1. The first: %2</source>
        <translation>已跳过 %1 个文件。第一个：%2</translation>
    </message>
</context>
<context>
    <name>waygate::ComparePanel</name>
    <message>
        <source>Pin a run. Then change a constant, run another scenario, or open a log or a trace: the two are laid side by side, here and on the timeline.</source>
        <translation>先固定一次运行，再修改常量、运行其他剧本，或打开日志或回放文件：两者会在这里和时间轴上并排显示。</translation>
    </message>
    <message>
        <source>Pin This Run</source>
        <translation>固定本次运行</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>已固定：%1</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>当前：%1</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>跳转</translation>
    </message>
    <message>
        <source>This run is pinned. Now change a constant, or open another session.</source>
        <translation>本次运行已固定。现在可修改常量，或打开另一个会话。</translation>
    </message>
    <message>
        <source>The two runs do not differ.</source>
        <translation>两次运行没有差异。</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
</context>
<context>
    <name>waygate::ConstantsPanel</name>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Open a project to tune its constants.</source>
        <translation>打开项目即可调整其常量。</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>由来</translation>
    </message>
    <message>
        <source>Reset to %1</source>
        <translation>重置为 %1</translation>
    </message>
    <message>
        <source>Changed only (%1)</source>
        <translation>仅已修改（%1）</translation>
    </message>
    <message>
        <source>Point at a constant to read the reason for its default. † marks a default that is Waygate&apos;s choice: check it against your game.</source>
        <translation>指向常量可查看其默认值的由来。† 表示该默认值由 Waygate 选定，请与你的游戏核对。</translation>
    </message>
    <message>
        <source>%1
† The default is Waygate&apos;s choice: check it against your game.</source>
        <translation>%1
† 该默认值由 Waygate 选定，请与你的游戏核对。</translation>
    </message>
</context>
<context>
    <name>waygate::CoverageTree</name>
    <message>
        <source>Coverage</source>
        <translation>覆盖情况</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>覆盖情况</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>流程</translation>
    </message>
    <message>
        <source>Mask paths</source>
        <translation>遮挡路径</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Kinds of episode</source>
        <translation>片段种类</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断项</translation>
    </message>
    <message>
        <source>Faults injected</source>
        <translation>注入的故障</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从未</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Explained by a fault</source>
        <translation>可由故障解释</translation>
    </message>
</context>
<context>
    <name>waygate::DebugWorkspace</name>
    <message>
        <source>Debug</source>
        <translation>调试</translation>
    </message>
    <message>
        <source>Choose a scenario to see its covers, waits and LoadDone sends here.</source>
        <translation>选择剧本后，这里会显示它的遮挡、等待和 LoadDone 发送。</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>剧本</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation>剧本(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>调试(&amp;D)</translation>
    </message>
    <message>
        <source>No player</source>
        <translation>无玩家</translation>
    </message>
    <message>
        <source>The player whose client the viewport and the state show</source>
        <translation>视口和状态面板显示此玩家的客户端</translation>
    </message>
    <message>
        <source>Play from the &amp;Start</source>
        <translation>从头播放(&amp;S)</translation>
    </message>
    <message>
        <source>Run &amp;Back to a Breakpoint</source>
        <translation>反向运行到断点(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Run to a Breakpoint</source>
        <translation>运行到断点(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next Finding</source>
        <translation>下一个诊断项(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Finding</source>
        <translation>上一个诊断项(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Watch the Next Player</source>
        <translation>观察下一个玩家(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Clear All Breakpoints</source>
        <translation>清除所有断点(&amp;C)</translation>
    </message>
    <message>
        <source>Stopped at the breakpoint on %1</source>
        <translation>已停在 %1 的断点</translation>
    </message>
    <message>
        <source>This session has no finding</source>
        <translation>此会话没有诊断项</translation>
    </message>
    <message>
        <source>P&amp;in This Run to Compare</source>
        <translation>固定本次运行以便对比(&amp;I)</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Compare with a &amp;Trace…</source>
        <translation>与回放文件对比(&amp;T)…</translation>
    </message>
    <message>
        <source>A session&apos;s teleports, reborns and travels are listed here.</source>
        <translation>会话中的传送、坠落重生和切图会列在这里。</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>片段</translation>
    </message>
</context>
<context>
    <name>waygate::Driver</name>
    <message>
        <source>&amp;Play It Yourself</source>
        <translation>亲自操作(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Take Over at the Playhead</source>
        <translation>从播放头处接管(&amp;T)</translation>
    </message>
    <message>
        <source>Played with the keyboard.</source>
        <translation>用键盘操作录制。</translation>
    </message>
    <message>
        <source>Recorded as the scenario %1. Save the project to keep it.</source>
        <translation>已录制为剧本 %1。保存项目即可保留。</translation>
    </message>
    <message>
        <source>No node is in reach. The Use Node menu works from anywhere.</source>
        <translation>附近没有节点。“使用节点”菜单在任何位置都可用。</translation>
    </message>
    <message>
        <source>Recording. Click here to go on playing.</source>
        <translation>录制中。点击此处继续操作。</translation>
    </message>
    <message>
        <source>Recording. E uses %1.</source>
        <translation>录制中。按 E 使用 %1。</translation>
    </message>
    <message>
        <source>Recording. W A S D walk, Space jumps, a drag turns, Esc ends.</source>
        <translation>录制中。W A S D 行走，空格跳跃，拖动转向，Esc 结束。</translation>
    </message>
</context>
<context>
    <name>waygate::EditorContext</name>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
</context>
<context>
    <name>waygate::EpisodeModel</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Mask path / map</source>
        <translation>遮挡路径 / 地图</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断项</translation>
    </message>
    <message>
        <source>Logged at</source>
        <translation>日志时间</translation>
    </message>
</context>
<context>
    <name>waygate::EpisodeTable</name>
    <message>
        <source>Episodes</source>
        <translation>片段</translation>
    </message>
</context>
<context>
    <name>waygate::EpisodesPanel</name>
    <message>
        <source>Only with findings</source>
        <translation>仅看有诊断项</translation>
    </message>
    <message>
        <source>%1 × %2: median %3, worst %4</source>
        <translation>%1 × %2：中位数 %3，最差 %4</translation>
    </message>
    <message>
        <source>%1 × %2: no end is known</source>
        <translation>%1 × %2：结束时间未知</translation>
    </message>
    <message>
        <source>Show only these teleports</source>
        <translation>只显示这些传送</translation>
    </message>
    <message>
        <source>Drop client logs here: files, a folder or a zip.</source>
        <translation>把客户端日志拖到这里：文件、文件夹或 zip 均可。</translation>
    </message>
    <message>
        <source>No line is known as a teleport or a map travel. If your game words them differently, see Candidates.</source>
        <translation>没有识别出传送或切图日志。如果你的游戏文案不同，请查看“候选”。</translation>
    </message>
    <message>
        <source>No episode passes the filter.</source>
        <translation>没有符合筛选条件的片段。</translation>
    </message>
</context>
<context>
    <name>waygate::EventPanel</name>
    <message>
        <source>No event to show. Run a scenario, or clear the filter.</source>
        <translation>没有可显示的事件。请运行剧本，或清除筛选。</translation>
    </message>
    <message>
        <source>Filter by the event&apos;s name</source>
        <translation>按事件名筛选</translation>
    </message>
    <message>
        <source>Positions, rays, cells and timers too</source>
        <translation>包括坐标、射线、单元和计时器</translation>
    </message>
</context>
<context>
    <name>waygate::EventTable</name>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>&amp;Break on This Kind of Event, or Stop Doing So</source>
        <translation>为此类事件设置或取消断点(&amp;B)</translation>
    </message>
</context>
<context>
    <name>waygate::EventTableModel</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
</context>
<context>
    <name>waygate::ExchangeCommands</name>
    <message>
        <source>&amp;Import Tables or Actors…</source>
        <translation>导入表格或 Actor(&amp;I)…</translation>
    </message>
    <message>
        <source>Paste Actors from &amp;Unreal…</source>
        <translation>粘贴来自 Unreal 的 Actor(&amp;U)…</translation>
    </message>
    <message>
        <source>Export Tables as CS&amp;V…</source>
        <translation>把表格导出为 CSV(&amp;V)…</translation>
    </message>
    <message>
        <source>Export Tables as &amp;JSON…</source>
        <translation>把表格导出为 JSON(&amp;J)…</translation>
    </message>
    <message>
        <source>Nothing was exported, because a file of the project is broken. %1</source>
        <translation>项目中有文件损坏，未导出任何内容。%1</translation>
    </message>
    <message>
        <source>Wrote %1 tables to %2</source>
        <translation>已把 %1 张表写入 %2</translation>
    </message>
    <message>
        <source>Import Tables or Actors</source>
        <translation>导入表格或 Actor</translation>
    </message>
    <message>
        <source>Tables and actors (*.csv *.json *.t3d *.txt *.tsv);;All files (*)</source>
        <translation>表格和 Actor (*.csv *.json *.t3d *.txt *.tsv);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Export Tables to a Folder</source>
        <translation>把表格导出到文件夹</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>The clipboard holds no actors. Select them in Unreal&apos;s viewport or outliner, and press Ctrl+C there.</source>
        <translation>剪贴板中没有 Actor。请在 Unreal 的视口或大纲中选中它们，再按 Ctrl+C。</translation>
    </message>
    <message>
        <source>Open the project to import into first.</source>
        <translation>请先打开要导入到的项目。</translation>
    </message>
    <message>
        <source>Checking the project</source>
        <translation>正在检查项目</translation>
    </message>
    <message>
        <source>The project has errors, which the game would get too:</source>
        <translation>项目有错误，游戏也会得到这些错误：</translation>
    </message>
    <message>
        <source>The tables would hold edits that are not saved.</source>
        <translation>导出的表会包含尚未保存的修改。</translation>
    </message>
    <message>
        <source>%1 holds something that is not in the project. A copy of it would be kept.</source>
        <translation>%1 含有项目中没有的内容。将保留它的一份副本。</translation>
    </message>
    <message>
        <source>Export the tables anyway?</source>
        <translation>仍要导出这些表吗？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>waygate::ExplorerPanel</name>
    <message>
        <source>Explorer</source>
        <translation>探索器</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>会话数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The same seed gives the same sessions, here and in waygate explore.</source>
        <translation>种子相同则会话相同，在这里和 waygate explore 中都一样。</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤数</translation>
    </message>
    <message>
        <source>What the player saw</source>
        <translation>玩家看到了什么</translation>
    </message>
    <message>
        <source>Exploring</source>
        <translation>正在探索</translation>
    </message>
    <message>
        <source>Played: %L1 of %L2. Failed: %L3.</source>
        <translation>已运行：%L1/%L2。失败：%L3。</translation>
    </message>
    <message>
        <source>Click to open it in the debugger.</source>
        <translation>点击可在调试器中打开。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Played: %L1. Failed: %L2. The project has changed since.</source>
        <translation>已运行：%L1。失败：%L2。此后项目已有改动。</translation>
    </message>
    <message>
        <source>Played: %L1. Failed: %L2.</source>
        <translation>已运行：%L1。失败：%L2。</translation>
    </message>
    <message>
        <source>Failures appear here once they have been shrunk. Stop keeps what has been found.</source>
        <translation>失败的会话精简后会出现在这里。停止时会保留已找到的结果。</translation>
    </message>
    <message>
        <source>Choose Explore to play generated sessions with lost messages, hangs and disconnects, and find one that strands a player.</source>
        <translation>点“探索”运行带有丢包、挂起和断线的随机会话，找出会卡住玩家的情况。</translation>
    </message>
    <message>
        <source>Open a project to search it for a failing session.</source>
        <translation>打开项目后即可搜索失败的会话。</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>No session failed. Another seed gives other sessions.</source>
        <translation>没有会话失败。换一个种子会生成其他会话。</translation>
    </message>
</context>
<context>
    <name>waygate::FailureBanner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>A file was left out, and will not be touched until it is mended. %1</source>
        <translation>已跳过一个文件，修复之前不会改动它。%1</translation>
    </message>
</context>
<context>
    <name>waygate::FieldEditor</name>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Multiple values</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Copy as an Unreal Rotator</source>
        <translation>复制为 Unreal 旋转</translation>
    </message>
</context>
<context>
    <name>waygate::FileOpener</name>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>%1 is neither a project nor a trace.</source>
        <translation>%1 既不是项目也不是回放文件。</translation>
    </message>
</context>
<context>
    <name>waygate::GameTableModel</name>
    <message>
        <source>A piped log</source>
        <translation>管道日志</translation>
    </message>
    <message>
        <source>Push not answered yet</source>
        <translation>推送尚无回复</translation>
    </message>
    <message>
        <source>Push %1 taken</source>
        <translation>推送 %1 已应用</translation>
    </message>
    <message>
        <source>Push turned down: %1</source>
        <translation>推送被拒绝：%1</translation>
    </message>
    <message>
        <source>Reconnections: %1</source>
        <translation>重连次数：%1</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>已断开</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Bad lines</source>
        <translation>无效行</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>No record_ended, so its last events may be lost</source>
        <translation>没有 record_ended，最后的事件可能已丢失</translation>
    </message>
</context>
<context>
    <name>waygate::GeometryDialog</name>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Copy the file into the project</source>
        <translation>把文件复制到项目中</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>The level %1</source>
        <translation>关卡 %1</translation>
    </message>
    <message>
        <source>A new level</source>
        <translation>新关卡</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>导入到</translation>
    </message>
    <message>
        <source>Otherwise the level refers to it where it is. Either way, it reloads when it changes.</source>
        <translation>否则关卡会引用原位置的文件。无论哪种方式，文件变化时都会重新加载。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>A millimetre</source>
        <translation>一毫米</translation>
    </message>
    <message>
        <source>A centimetre</source>
        <translation>一厘米</translation>
    </message>
    <message>
        <source>An inch</source>
        <translation>一英寸</translation>
    </message>
    <message>
        <source>A foot</source>
        <translation>一英尺</translation>
    </message>
    <message>
        <source>A metre</source>
        <translation>一米</translation>
    </message>
    <message>
        <source>One unit is</source>
        <translation>一个单位等于</translation>
    </message>
    <message>
        <source>Y, as most exporters write it</source>
        <translation>Y（多数导出工具）</translation>
    </message>
    <message>
        <source>Z, as in Unreal</source>
        <translation>Z（同 Unreal）</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>向上轴</translation>
    </message>
    <message>
        <source>Landscape&apos;s scale</source>
        <translation>地形缩放</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>This file cannot be imported</source>
        <translation>无法导入此文件</translation>
    </message>
    <message>
        <source>That is an odd size for a level. One unit is more likely %1 cm.</source>
        <translation>这个尺寸对关卡来说不太正常。一个单位更可能是 %1 厘米。</translation>
    </message>
    <message>
        <source>Use That</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>It stands on its edge like a wall. If it is ground, choose the other up axis.</source>
        <translation>它像墙一样竖着。如果它是地面，请换一个向上轴。</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>正在导入 %1</translation>
    </message>
    <message>
        <source>That is its length, width and height. It is %1 times as tall as a character, and has %2 triangles.</source>
        <translation>以上是长、宽、高。它有角色的 %1 倍高，共 %2 个三角形。</translation>
    </message>
    <message>
        <source>Neighbouring tiles repeat their shared edge</source>
        <translation>相邻分块重复其公共边</translation>
    </message>
    <message>
        <source>Instances: %1. Collision hulls: %2.</source>
        <translation>实例：%1。碰撞凸包：%2。</translation>
    </message>
    <message>
        <source>It is a set of tiles, and all of them are imported: %1</source>
        <translation>这是一组分块，将全部导入：%1</translation>
    </message>
</context>
<context>
    <name>waygate::HotSpotLayer</name>
    <message>
        <source>Falls: %1</source>
        <translation>坠落：%1</translation>
    </message>
    <message>
        <source>Stalls: %1</source>
        <translation>卡住：%1</translation>
    </message>
</context>
<context>
    <name>waygate::ImportPreview</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Put the actors into the &amp;level</source>
        <translation>把 Actor 放入关卡(&amp;L)</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>After the import</source>
        <translation>导入后</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Imported. Changes made: %1. Undo takes them all back.</source>
        <translation>已导入，共 %1 处修改。撤销可全部还原。</translation>
    </message>
    <message>
        <source>Comparing with the project…</source>
        <translation>正在与项目对比…</translation>
    </message>
    <message>
        <source>Reading the import</source>
        <translation>正在读取导入内容</translation>
    </message>
    <message>
        <source>Nothing can be imported until this is mended.</source>
        <translation>修复此问题之前无法导入。</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>没有需要修改的内容。</translation>
    </message>
    <message>
        <source>Objects to add: %1. Values to change: %2. Objects to remove: %3.</source>
        <translation>将添加对象：%1。将修改值：%2。将删除对象：%3。</translation>
    </message>
    <message>
        <source>&amp;Remove the objects that have no row (%1)</source>
        <translation>删除没有对应行的对象（%1）(&amp;R)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>waygate::InspectorPanel</name>
    <message>
        <source>Open a project, and select something to edit its fields.</source>
        <translation>打开项目并选中对象，即可编辑其字段。</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>拾取</translation>
    </message>
    <message>
        <source>Click in the viewport to place it</source>
        <translation>在视口中点击以放置</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Select the target, and look at it</source>
        <translation>选中目标点并对准它</translation>
    </message>
    <message>
        <source>Way Back</source>
        <translation>返程</translation>
    </message>
    <message>
        <source>Add a node at the target that leads back here</source>
        <translation>在目标点添加一个通回此处的节点</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Play this teleport in the viewport</source>
        <translation>在视口中播放这次传送</translation>
    </message>
    <message>
        <source>Try a Fall</source>
        <translation>试坠落</translation>
    </message>
    <message>
        <source>Run off an edge in this area, and watch the reborn</source>
        <translation>从此范围盒内的边缘跑出去，观看坠落重生</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 个对象</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的%1</translation>
    </message>
    <message>
        <source>Select something in the viewport or the outliner to edit it. To add something, choose it in the toolbar and click on the ground.</source>
        <translation>在视口或大纲中选中对象即可编辑。要添加对象，请在工具栏中选择，再点击地面。</translation>
    </message>
    <message>
        <source>These objects have no fields in common. They can still be moved, copied and deleted together.</source>
        <translation>这些对象没有共同的字段，但仍可一起移动、复制和删除。</translation>
    </message>
    <message>
        <source>Its size is %1.</source>
        <translation>尺寸为 %1。</translation>
    </message>
    <message>
        <source>With no target, it returns to where the player entered.</source>
        <translation>不设目标点时，返回玩家进入时的位置。</translation>
    </message>
    <message>
        <source>Reborn areas at its centre, top first:</source>
        <translation>其中心处的重生范围盒（栈顶在前）：</translation>
    </message>
</context>
<context>
    <name>waygate::JobStatus</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>waygate::JumpRuler</name>
    <message>
        <source>Click the edge that a player jumps from, and then where they should land.</source>
        <translation>先点击玩家起跳的边缘，再点击落点。</translation>
    </message>
    <message>
        <source>%1 m across, %2 m up.</source>
        <translation>水平 %1 m，向上 %2 m。</translation>
    </message>
    <message>
        <source>%1 m across, %2 m down.</source>
        <translation>水平 %1 m，向下 %2 m。</translation>
    </message>
    <message>
        <source>That is too high: a jump rises %1 m.</source>
        <translation>太高了：跳跃高度为 %1 m。</translation>
    </message>
    <message>
        <source>A running jump clears it by %1 m.</source>
        <translation>助跑跳可以越过，还多出 %1 m。</translation>
    </message>
    <message>
        <source>A running jump falls %1 m short.</source>
        <translation>助跑跳还差 %1 m。</translation>
    </message>
</context>
<context>
    <name>waygate::LadderView</name>
    <message>
        <source>Backoff ladder</source>
        <translation>退避阶梯</translation>
    </message>
    <message>
        <source>The window ends at %1, after only %2 of the %3 sends.</source>
        <translation>总窗口在 %1 时结束，%3 次发送只完成了 %2 次。</translation>
    </message>
    <message>
        <source>Every send fits. With no answer, the client gives up at %1.</source>
        <translation>每次发送都在窗口内。若始终无回包，客户端在 %1 时放弃。</translation>
    </message>
    <message>
        <source>The window ends at %1, and cuts the last wait short.</source>
        <translation>总窗口在 %1 时结束，最后一次等待被截短。</translation>
    </message>
</context>
<context>
    <name>waygate::LandingLayer</name>
    <message>
        <source>Move %1 m to a Good Spot</source>
        <translation>移动 %1 米到可用落点</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，来自 %2</translation>
    </message>
    <message>
        <source>Nearest good spot</source>
        <translation>最近的可用落点</translation>
    </message>
    <message>
        <source>%1&apos;s target</source>
        <translation>%1 的目标点</translation>
    </message>
</context>
<context>
    <name>waygate::LanguageMenu</name>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language changes when the window opens again.</source>
        <translation>重新打开窗口后语言才会切换。</translation>
    </message>
    <message>
        <source>The project will be opened again, but logs and sessions will be closed.</source>
        <translation>项目会重新打开，但日志和会话将被关闭。</translation>
    </message>
    <message>
        <source>&amp;Reopen Now</source>
        <translation>立即重新打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>稍后(&amp;L)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言 / Language(&amp;G)</translation>
    </message>
</context>
<context>
    <name>waygate::LearnDialog</name>
    <message>
        <source>Learn from the Game&apos;s Source…</source>
        <translation>从游戏源码学习…</translation>
    </message>
    <message>
        <source>Open or create the project that is to keep the rules and constants first.</source>
        <translation>请先打开或新建用来保存规则和常量的项目。</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Learn from the Game&apos;s Source</source>
        <translation>从游戏源码学习</translation>
    </message>
    <message>
        <source>&amp;Take Over</source>
        <translation>采用(&amp;T)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>3. Check the proposals. Those that are ticked are taken over.</source>
        <translation>3. 检查建议。勾选的会被采用。</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>已取消读取。</translation>
    </message>
    <message>
        <source>Optional. They confirm or reject proposals.</source>
        <translation>可选。用来确认或否定建议。</translation>
    </message>
    <message>
        <source>1. The game&apos;s TypeScript &amp;folder</source>
        <translation>1. 游戏的 TypeScript 文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>2. Sample &amp;logs</source>
        <translation>2. 样本日志(&amp;L)</translation>
    </message>
    <message>
        <source>Choose Logs…</source>
        <translation>选择日志…</translation>
    </message>
    <message>
        <source>Use No Logs</source>
        <translation>不使用日志</translation>
    </message>
    <message>
        <source>The Game&apos;s TypeScript</source>
        <translation>游戏的 TypeScript</translation>
    </message>
    <message>
        <source>Sample Logs</source>
        <translation>样本日志</translation>
    </message>
    <message>
        <source>Choose the folder. Its files are only read, and none of its code is run.</source>
        <translation>请选择文件夹。其中的文件只会被读取，代码不会被运行。</translation>
    </message>
    <message>
        <source>Reading the source…</source>
        <translation>正在读取源码…</translation>
    </message>
    <message>
        <source>Reading the game&apos;s source</source>
        <translation>正在读取游戏源码</translation>
    </message>
    <message>
        <source>Comparing the source with the project</source>
        <translation>正在对比源码与项目</translation>
    </message>
    <message>
        <source>The project has all of this already.</source>
        <translation>项目中已有这些内容。</translation>
    </message>
    <message>
        <source>The rules and constants were taken over. Save the project to keep them.</source>
        <translation>已采用规则和常量。保存项目后才会保留。</translation>
    </message>
</context>
<context>
    <name>waygate::LearningView</name>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>前缀</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Source position</source>
        <translation>源码位置</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>The game&apos;s name</source>
        <translation>游戏中的名称</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>游戏中</translation>
    </message>
    <message>
        <source>In the project</source>
        <translation>项目中</translation>
    </message>
    <message>
        <source>Line to add</source>
        <translation>要添加的日志</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>诊断项</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Select a row to see its reason and its source.</source>
        <translation>选择一行以查看依据和源码。</translation>
    </message>
    <message>
        <source>Log rules (%1)</source>
        <translation>日志规则（%1）</translation>
    </message>
    <message>
        <source>Constants (%1)</source>
        <translation>常量（%1）</translation>
    </message>
    <message>
        <source>Lines to add (%1)</source>
        <translation>要添加的日志（%1）</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>诊断项（%1）</translation>
    </message>
    <message>
        <source>To confirm</source>
        <translation>待确认</translation>
    </message>
    <message>
        <source>Sure</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Fields: %1</source>
        <translation>字段：%1</translation>
    </message>
    <message>
        <source>Only when: %1</source>
        <translation>条件：%1</translation>
    </message>
    <message>
        <source>Owners: %1</source>
        <translation>持有者：%1</translation>
    </message>
</context>
<context>
    <name>waygate::LeaveOutTool</name>
    <message>
        <source>Click an object of a mesh file to leave it out. Undo brings it back.</source>
        <translation>点击网格体文件中的对象即可将其排除。撤销可以恢复。</translation>
    </message>
    <message>
        <source>%1 has no named object here.</source>
        <translation>%1 在此处没有带名称的对象。</translation>
    </message>
    <message>
        <source>%1 in %2, with all its %3 instances</source>
        <translation>%2 中的 %1，包括其全部 %3 个实例</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
</context>
<context>
    <name>waygate::LineActions</name>
    <message>
        <source>Copy Position as Vector</source>
        <translation>把坐标复制为向量</translation>
    </message>
    <message>
        <source>Copy Position as BugItGo</source>
        <translation>把坐标复制为 BugItGo</translation>
    </message>
    <message>
        <source>Copy Lines</source>
        <translation>复制日志行</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n line(s).</source>
        <translation>
            <numerusform>已复制 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied only the first %n line(s).</source>
        <translation>
            <numerusform>只复制了前 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>This line holds no position.</source>
        <translation>此行没有坐标。</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>已复制 %1</translation>
    </message>
    <message>
        <source>Assign to Event</source>
        <translation>指定为事件</translation>
    </message>
    <message>
        <source>Try This Line in Rules</source>
        <translation>在规则中试用这一行</translation>
    </message>
</context>
<context>
    <name>waygate::LineFilterBar</name>
    <message>
        <source>Match Case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Regular Expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>List Only the Matches</source>
        <translation>只列出匹配项</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>所有级别</translation>
    </message>
    <message>
        <source>No verbose lines</source>
        <translation>不含 Verbose</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>警告和错误</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Previous Match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next Match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>All modules</source>
        <translation>所有模块</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>所有事件</translation>
    </message>
</context>
<context>
    <name>waygate::LineTrial</name>
    <message>
        <source>Paste a line of the log</source>
        <translation>粘贴一行日志</translation>
    </message>
    <message>
        <source>Only if your script lines differ, such as &lt;{level}|{module}&gt; </source>
        <translation>仅当脚本日志的格式不同时填写，例如 &lt;{level}|{module}&gt; </translation>
    </message>
    <message>
        <source>Make a Rule</source>
        <translation>创建规则</translation>
    </message>
    <message>
        <source>Try a line</source>
        <translation>试一行</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>行头</translation>
    </message>
    <message>
        <source>The header pattern fits.</source>
        <translation>行头模式匹配。</translation>
    </message>
    <message>
        <source>The header pattern does not fit.</source>
        <translation>行头模式不匹配。</translation>
    </message>
    <message>
        <source>Module &quot;%1&quot;, message &quot;%2&quot;.</source>
        <translation>模块“%1”，消息“%2”。</translation>
    </message>
    <message>
        <source>It is the event %1.</source>
        <translation>它是事件 %1。</translation>
    </message>
    <message>
        <source>No rule matches it.</source>
        <translation>没有规则与之匹配。</translation>
    </message>
</context>
<context>
    <name>waygate::LineView</name>
    <message>
        <source>Error:</source>
        <translation>错误：</translation>
    </message>
    <message>
        <source>Warning:</source>
        <translation>警告：</translation>
    </message>
    <message>
        <source>… and %1 more. Copying takes the whole line.</source>
        <translation>……后面还有 %1。复制时会取整行。</translation>
    </message>
</context>
<context>
    <name>waygate::LinesPanel</name>
    <message>
        <source>The lines of the open log show here.</source>
        <translation>这里会显示已打开日志的内容。</translation>
    </message>
    <message>
        <source>Show Whole Lines, with Their Headers</source>
        <translation>显示含行头的整行</translation>
    </message>
    <message>
        <source>Searching the log</source>
        <translation>正在搜索日志</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>无效</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>no match</source>
        <translation>无匹配</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
</context>
<context>
    <name>waygate::LiveLink</name>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Recording to %1</source>
        <translation>正在记录到 %1</translation>
    </message>
</context>
<context>
    <name>waygate::LivePanel</name>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Other machines</source>
        <translation>其他机器</translation>
    </message>
    <message>
        <source>&amp;Listen for Games</source>
        <translation>监听游戏(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Follow the Games</source>
        <translation>跟随游戏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Push Constants, ShowInfo and Areas</source>
        <translation>推送常量、ShowInfo 和范围盒(&amp;P)</translation>
    </message>
    <message>
        <source>Push &amp;Every Edit</source>
        <translation>每次修改都推送(&amp;E)</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>Every edit</source>
        <translation>自动推送</translation>
    </message>
    <message>
        <source>L&amp;ive</source>
        <translation>实时(&amp;I)</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Without this, only programs on this machine can connect</source>
        <translation>不勾选时，只有本机的程序可以连接</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>The link is not encrypted.</source>
        <translation>连接未加密。</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Listen, and running games show in the viewport, the timeline and the findings as they play.</source>
        <translation>开始监听后，运行中的游戏会实时显示在视口、时间轴和诊断项中。</translation>
    </message>
    <message>
        <source>Waiting on %1:%2 for a game that gives the token.</source>
        <translation>正在 %1:%2 上等待提供令牌的游戏。</translation>
    </message>
    <message>
        <source>Waiting on 127.0.0.1:%1. Start a game that links the runtime, or pipe a log in:
adb logcat | nc 127.0.0.1 %1</source>
        <translation>正在 127.0.0.1:%1 上等待。请启动链接了运行时的游戏，或用管道传入日志：
adb logcat | nc 127.0.0.1 %1</translation>
    </message>
    <message>
        <source>Listening on %1</source>
        <translation>正在监听 %1</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>监听</translation>
    </message>
</context>
<context>
    <name>waygate::LogDesk</name>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>A log was rotated or truncated, and has been read again from its start.</source>
        <translation>有日志被轮转或截断，已从头重新读取。</translation>
    </message>
</context>
<context>
    <name>waygate::LogExports</name>
    <message>
        <source>Export This Episode as HTML…</source>
        <translation>把此片段导出为 HTML…</translation>
    </message>
    <message>
        <source>Export the Whole Report as HTML…</source>
        <translation>把完整报告导出为 HTML…</translation>
    </message>
    <message>
        <source>Export the Episodes as CSV…</source>
        <translation>把片段导出为 CSV…</translation>
    </message>
    <message>
        <source>Reproduce</source>
        <translation>复现</translation>
    </message>
    <message>
        <source>Turn this episode into a scenario with the same waits and losses</source>
        <translation>把此片段转成等待与丢包都相同的剧本</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Open the game&apos;s project first: a scenario runs on its levels. The logs stay open.</source>
        <translation>请先打开游戏的项目：剧本要在其关卡中运行。日志会保持打开。</translation>
    </message>
    <message>
        <source>The log told everything that the scenario needs.</source>
        <translation>日志提供了剧本所需的全部信息。</translation>
    </message>
    <message>
        <source>The scenario has the same waits and losses, but had to assume this:</source>
        <translation>剧本的等待与丢包都相同，但做了以下假设：</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Add to the Project and Run</source>
        <translation>添加到项目并运行</translation>
    </message>
    <message>
        <source>&amp;Reproduce</source>
        <translation>复现(&amp;R)</translation>
    </message>
    <message>
        <source>Add a Note to the Page…</source>
        <translation>给页面添加备注…</translation>
    </message>
    <message>
        <source>Export Only What Is Known to Be Safe</source>
        <translation>只导出已知安全的内容</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>What you did and saw. It goes at the top of the page, exactly as you write it.</source>
        <translation>写下你的操作和看到的现象。内容会原样放在页面顶部。</translation>
    </message>
</context>
<context>
    <name>waygate::LogsWorkspace</name>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Open Logs…</source>
        <translation>打开日志…</translation>
    </message>
    <message>
        <source>Open a Log Folder…</source>
        <translation>打开日志文件夹…</translation>
    </message>
    <message>
        <source>Add Logs…</source>
        <translation>添加日志…</translation>
    </message>
    <message>
        <source>Follow the logs as the game writes them</source>
        <translation>随游戏写入实时跟踪日志</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Open a log to see its teleports and map travels here.</source>
        <translation>打开日志后，这里会显示其中的传送和切图。</translation>
    </message>
    <message>
        <source>Close Logs</source>
        <translation>关闭日志</translation>
    </message>
    <message>
        <source>Find in the Log</source>
        <translation>在日志中查找</translation>
    </message>
    <message>
        <source>Open Logs</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>Logs and archives (*.log *.txt *.zip *.gz *.tgz *.7z);;All files (*)</source>
        <translation>日志和压缩包 (*.log *.txt *.zip *.gz *.tgz *.7z);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open a Log Folder</source>
        <translation>打开日志文件夹</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Show the player in the project&apos;s level, where the log has positions</source>
        <translation>日志含有坐标时，在项目的关卡中显示玩家</translation>
    </message>
    <message>
        <source>&amp;Viewport</source>
        <translation>视口(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Follow</source>
        <translation>跟踪(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Logs</source>
        <translation>日志(&amp;L)</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>问答</translation>
    </message>
</context>
<context>
    <name>waygate::MainWindow</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Run a scenario or open a log to see its timeline.</source>
        <translation>运行剧本或打开日志即可查看时间轴。</translation>
    </message>
</context>
<context>
    <name>waygate::MapLayer</name>
    <message>
        <source>Mapping the landings</source>
        <translation>正在生成落点图</translation>
    </message>
    <message>
        <source>Mapping the falls</source>
        <translation>正在生成坠落图</translation>
    </message>
</context>
<context>
    <name>waygate::Menus</name>
    <message>
        <source>&amp;Playback</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>关闭项目(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Unlock Panels to Rearrange Them</source>
        <translation>解锁面板以调整布局(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>鼠标与按键(&amp;M)</translation>
    </message>
    <message>
        <source>Open the &amp;Sample Project</source>
        <translation>打开示例项目(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About Waygate</source>
        <translation>关于 Waygate(&amp;A)</translation>
    </message>
    <message>
        <source>No level</source>
        <translation>无关卡</translation>
    </message>
    <message>
        <source>The level that the watched player is in</source>
        <translation>被观察的玩家所在的关卡</translation>
    </message>
    <message>
        <source>The level in the viewport</source>
        <translation>视口中的关卡</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>%1[*] – Waygate</source>
        <translation>%1[*] – Waygate</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>下一个面板(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Panel</source>
        <translation>上一个面板(&amp;V)</translation>
    </message>
    <message>
        <source>Tall or Low &amp;Bottom Panels</source>
        <translation>升高或降低底部面板(&amp;B)</translation>
    </message>
</context>
<context>
    <name>waygate::NetworkPanel</name>
    <message>
        <source>The ways into and out of the level</source>
        <translation>进出该关卡的路径</translation>
    </message>
    <message>
        <source>From %2 by %1</source>
        <translation>从 %2 经 %1 进入</translation>
    </message>
    <message>
        <source>Back to %2 by %1</source>
        <translation>经 %1 返回 %2</translation>
    </message>
    <message>
        <source>To %2 by %1</source>
        <translation>经 %1 前往 %2</translation>
    </message>
    <message>
        <source>No chain of nodes leads back.</source>
        <translation>没有任何一串节点能返回。</translation>
    </message>
    <message>
        <source>A project&apos;s levels and the nodes between them are drawn here.</source>
        <translation>这里会画出项目的关卡以及连接它们的节点。</translation>
    </message>
    <message>
        <source>No node leads into or out of %1.</source>
        <translation>没有节点进出 %1。</translation>
    </message>
</context>
<context>
    <name>waygate::NetworkView</name>
    <message>
        <source>The levels and the nodes between them</source>
        <translation>关卡以及连接它们的节点</translation>
    </message>
    <message>
        <source>no way out</source>
        <translation>无法返回</translation>
    </message>
    <message>
        <source>nothing leads here</source>
        <translation>没有入口</translation>
    </message>
    <message>
        <source>nodes within: %1</source>
        <translation>内部节点：%1</translation>
    </message>
</context>
<context>
    <name>waygate::NodeTableModel</name>
    <message>
        <source>Trying the nodes</source>
        <translation>正在试运行节点</translation>
    </message>
    <message>
        <source>default (fly)</source>
        <translation>默认（飞天）</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>卡住</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>进入</translation>
    </message>
    <message>
        <source>Mask Path</source>
        <translation>遮挡路径</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流程</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>耗时</translation>
    </message>
</context>
<context>
    <name>waygate::NodeTablePanel</name>
    <message>
        <source>No node to list. Choose Node in the toolbar, and click on the ground to place one.</source>
        <translation>还没有节点。请在工具栏中选择“节点”，再点击地面放置。</translation>
    </message>
    <message>
        <source>Select rows to edit them together:</source>
        <translation>选中多行可一起编辑：</translation>
    </message>
    <message>
        <source>Set for %1 selected:</source>
        <translation>为选中的 %1 项设置：</translation>
    </message>
</context>
<context>
    <name>waygate::ObjectCommands</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>Drop to the &amp;Ground</source>
        <translation>落到地面(&amp;G)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Try</source>
        <translation>试玩(&amp;T)</translation>
    </message>
    <message>
        <source>Go to the &amp;Other End</source>
        <translation>转到另一端(&amp;O)</translation>
    </message>
    <message>
        <source>Add a &amp;Way Back</source>
        <translation>添加返程节点(&amp;W)</translation>
    </message>
    <message>
        <source>New &amp;Level</source>
        <translation>新建关卡(&amp;L)</translation>
    </message>
    <message>
        <source>New A&amp;ctor for Map Travel</source>
        <translation>新建切图用 Actor(&amp;C)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>复制一份(&amp;L)</translation>
    </message>
    <message>
        <source>Copy as Unr&amp;eal Actors</source>
        <translation>复制为 Unreal Actor(&amp;E)</translation>
    </message>
    <message>
        <source>Actors are pasted into one level. Select objects of one level only.</source>
        <translation>Actor 只能粘贴到一个关卡中。请只选择同一个关卡的对象。</translation>
    </message>
    <message>
        <source>Nothing was copied. Nodes, reborn areas and kill volumes can become actors.</source>
        <translation>没有复制任何内容。节点、重生范围盒和死亡区可以转为 Actor。</translation>
    </message>
    <message>
        <source>Actors copied: %1. Press Ctrl+V in Unreal&apos;s viewport.</source>
        <translation>已复制 %1 个 Actor。请在 Unreal 的视口中按 Ctrl+V。</translation>
    </message>
</context>
<context>
    <name>waygate::OutlinerCommands</name>
    <message>
        <source>&amp;Hide or Show</source>
        <translation>隐藏或显示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock</source>
        <translation>锁定或解锁(&amp;L)</translation>
    </message>
    <message>
        <source>Move to a &amp;Folder…</source>
        <translation>移到文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Show All Hidden O&amp;bjects</source>
        <translation>显示所有隐藏的对象(&amp;B)</translation>
    </message>
    <message>
        <source>Unloc&amp;k All</source>
        <translation>全部解锁(&amp;K)</translation>
    </message>
    <message>
        <source>Move to a Folder</source>
        <translation>移到文件夹</translation>
    </message>
    <message>
        <source>Folder, such as Harbour/Docks; empty for none:</source>
        <translation>文件夹，例如 Harbour/Docks；留空表示不放入文件夹：</translation>
    </message>
</context>
<context>
    <name>waygate::OutlinerModel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation>隐藏或显示</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>锁定或解锁</translation>
    </message>
</context>
<context>
    <name>waygate::OutlinerPanel</name>
    <message>
        <source>Nothing matches this search.</source>
        <translation>没有符合搜索条件的内容。</translation>
    </message>
    <message>
        <source>A project&apos;s levels and objects are listed here.</source>
        <translation>这里会列出项目的关卡和对象。</translation>
    </message>
</context>
<context>
    <name>waygate::PlaceTool</name>
    <message>
        <source>Click where the node stands. Hold Shift to place several.</source>
        <translation>点击节点所在的位置。按住 Shift 可连续放置。</translation>
    </message>
    <message>
        <source>Click to place it, or drag to draw it. Hold Shift to place several.</source>
        <translation>点击放置，或拖动绘制。按住 Shift 可连续放置。</translation>
    </message>
    <message>
        <source>Click where %1 puts the player.</source>
        <translation>点击 %1 要把玩家送到的位置。</translation>
    </message>
    <message>
        <source>Click what a player who is reborn in %1 should face.</source>
        <translation>点击在 %1 内重生的玩家应面朝的位置。</translation>
    </message>
    <message>
        <source>Click where players are born.</source>
        <translation>点击玩家出生的位置。</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>取消 (Esc)</translation>
    </message>
    <message>
        <source>Skip (Esc)</source>
        <translation>跳过 (Esc)</translation>
    </message>
    <message>
        <source>In Another Level</source>
        <translation>在其他关卡</translation>
    </message>
</context>
<context>
    <name>waygate::PointingTool</name>
    <message>
        <source>Done (Esc)</source>
        <translation>完成 (Esc)</translation>
    </message>
</context>
<context>
    <name>waygate::ProblemFeed</name>
    <message>
        <source>Checking the falls</source>
        <translation>正在检查坠落</translation>
    </message>
</context>
<context>
    <name>waygate::ProblemsModel</name>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Scenario %1</source>
        <translation>剧本 %1</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Click to Fix</source>
        <translation>点击修复</translation>
    </message>
    <message>
        <source>Reason %1</source>
        <translation>原因 %1</translation>
    </message>
</context>
<context>
    <name>waygate::ProblemsPanel</name>
    <message>
        <source>Fix All</source>
        <translation>全部修复</translation>
    </message>
    <message>
        <source>Apply every listed fix, as one step that can be undone</source>
        <translation>应用列出的全部修复，可一步撤销</translation>
    </message>
    <message>
        <source>Errors: %1    Warnings: %2</source>
        <translation>错误：%1    警告：%2</translation>
    </message>
    <message>
        <source>A project&apos;s problems are listed here as you edit it.</source>
        <translation>编辑时，这里会列出项目的问题。</translation>
    </message>
    <message>
        <source>No problem matches this search.</source>
        <translation>没有符合搜索条件的问题。</translation>
    </message>
    <message>
        <source>No problems. They are listed here as you edit.</source>
        <translation>没有问题。编辑时出现的问题会列在这里。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation>接受…</translation>
    </message>
    <message>
        <source>Accept the selected warning, with a reason. It is kept in accepted.yaml.</source>
        <translation>接受所选警告并写明理由。记录保存在 accepted.yaml 中。</translation>
    </message>
    <message>
        <source>List the accepted warnings instead of the problems</source>
        <translation>改为列出已接受的警告</translation>
    </message>
    <message>
        <source>Accepted (%1)</source>
        <translation>已接受（%1）</translation>
    </message>
    <message>
        <source>Why is this warning harmless? Reviewers will read it.</source>
        <translation>为什么这条警告无害？评审者会看到这段理由。</translation>
    </message>
    <message>
        <source>A warning is accepted only with a reason:</source>
        <translation>必须写明理由才能接受警告：</translation>
    </message>
    <message>
        <source>Accept the Warning</source>
        <translation>接受警告</translation>
    </message>
</context>
<context>
    <name>waygate::ProjectCommands</name>
    <message>
        <source>Open a Project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Waygate projects (waygate.yaml)</source>
        <translation>Waygate 项目 (waygate.yaml)</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>They were made up to %1, in:
%2</source>
        <translation>这些修改截至 %1，涉及：
%2</translation>
    </message>
    <message>
        <source>These have changed on disk since, and restoring replaces those changes:
%1</source>
        <translation>以下文件此后在磁盘上有改动，恢复会覆盖这些改动：
%1</translation>
    </message>
    <message>
        <source>Waygate was not closed properly. Restore the edits that were not saved?</source>
        <translation>Waygate 上次没有正常关闭。要恢复未保存的修改吗？</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and you have edits to it here.</source>
        <translation>%1 在磁盘上已被改动，而你在这里也修改了它。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>The project was not saved, and your edits are still here. %1</source>
        <translation>项目未能保存，你的修改仍在。%1</translation>
    </message>
    <message>
        <source>Save your edits to %1?</source>
        <translation>要保存对 %1 的修改吗？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>They touch different values, so merging keeps both. Reloading drops your edits, and can be undone.</source>
        <translation>两边改的是不同的值，合并会全部保留。重新加载会丢弃你的编辑，可以撤销。</translation>
    </message>
    <message>
        <source>Both changed the values below. Merging keeps yours for these, and both sides&apos; other changes. Reloading drops your edits, and can be undone.</source>
        <translation>两边都改了下列值。合并时，这些值以你的为准，两边的其他改动都会保留。重新加载会丢弃你的编辑，可以撤销。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>文件夹：</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Choose or Name a Folder for the New Project</source>
        <translation>为新项目选择或命名一个文件夹</translation>
    </message>
    <message>
        <source>The project is still being saved. Try again in a moment.</source>
        <translation>项目仍在保存中，请稍后再试。</translation>
    </message>
</context>
<context>
    <name>waygate::QuestionsPanel</name>
    <message>
        <source>Show the Episodes</source>
        <translation>查看片段</translation>
    </message>
    <message>
        <source>Use These Lines</source>
        <translation>采用这些行</translation>
    </message>
    <message>
        <source>%1: a rule finds it</source>
        <translation>%1：已有规则能匹配</translation>
    </message>
    <message>
        <source>%1: no rule finds it</source>
        <translation>%1：没有规则能匹配</translation>
    </message>
    <message>
        <source>No question is left. Rules shows what was learned, and saves it.</source>
        <translation>没有剩余的问题了。可在“规则”中查看并保存结果。</translation>
    </message>
    <message>
        <source>A rule finds these lines already. Change it under Rules.</source>
        <translation>已有规则能匹配这些行。可在“规则”中修改。</translation>
    </message>
    <message>
        <source>No line of these logs behaves so. If your game has one, right-click it in the log and assign it.</source>
        <translation>这些日志中没有这样的行。如果游戏里有，请在日志中右键点击它并指定事件。</translation>
    </message>
    <message>
        <source>None of These</source>
        <translation>都不是</translation>
    </message>
    <message>
        <source>Likely. %1</source>
        <translation>很可能。%1</translation>
    </message>
    <message>
        <source>Possible. %1</source>
        <translation>有可能。%1</translation>
    </message>
    <message>
        <source>Is this line %1?</source>
        <translation>这一行是 %1 吗？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>This line is %1</source>
        <translation>这一行是 %1</translation>
    </message>
    <message>
        <source>Use This Line</source>
        <translation>采用这一行</translation>
    </message>
    <message>
        <source>Working out what this would change…</source>
        <translation>正在计算这会带来什么变化…</translation>
    </message>
</context>
<context>
    <name>waygate::ReasonsPanel</name>
    <message>
        <source>Reasons</source>
        <translation>传送原因</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Teleport reasons</source>
        <translation>传送原因</translation>
    </message>
    <message>
        <source>Add a reason</source>
        <translation>添加原因</translation>
    </message>
    <message>
        <source>Remove the reason</source>
        <translation>移除原因</translation>
    </message>
    <message>
        <source>There are no reasons. Add one with +.</source>
        <translation>还没有原因。点 + 添加。</translation>
    </message>
    <message>
        <source>Kill volumes</source>
        <translation>死亡区</translation>
    </message>
    <message>
        <source>Reborn rules</source>
        <translation>重生规则</translation>
    </message>
    <message>
        <source>Any rule not listed uses the recorded point.</source>
        <translation>未列出的规则都使用记录点。</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Remove the rule</source>
        <translation>移除规则</translation>
    </message>
    <message>
        <source>Every fall returns to the recorded point. Add a rule with + to use the server&apos;s.</source>
        <translation>每次坠落都回到记录点。点 + 添加规则可改用服务器的复活点。</translation>
    </message>
    <message>
        <source>Open a project to edit its reasons and reborn rules.</source>
        <translation>打开项目即可编辑其传送原因和重生规则。</translation>
    </message>
    <message>
        <source>A reason that asks for black uses the fly or fade flow. The others are seamless.</source>
        <translation>要求黑屏的原因走飞天或淡入淡出流程，其余为无缝传送。</translation>
    </message>
</context>
<context>
    <name>waygate::ReviewFeed</name>
    <message>
        <source>Comparing the project with its older state</source>
        <translation>正在将项目与其旧状态比较</translation>
    </message>
</context>
<context>
    <name>waygate::RulesModel</name>
    <message>
        <source>A built-in rule cannot be removed. Edit its prefix to replace it.</source>
        <translation>内置规则不能移除。修改其前缀即可替换它。</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>前缀</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>When</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>持有者</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>shadowed by %1</source>
        <translation>被 %1 遮蔽</translation>
    </message>
    <message>
        <source>never hit</source>
        <translation>从未命中</translation>
    </message>
    <message>
        <source>%1
How the message begins. {name} captures a value.</source>
        <translation>%1
消息的开头。{name} 可捕获一个值。</translation>
    </message>
    <message>
        <source>The event&apos;s field, then the line&apos;s key, as in &quot;owner: tag&quot;. This event has: %1</source>
        <translation>先写事件的字段，再写日志行的键，例如“owner: tag”。此事件的字段有：%1</translation>
    </message>
    <message>
        <source>A key of the line and the value that it must have, as in &quot;visible: true&quot;.</source>
        <translation>日志行的键及其必须具有的值，例如“visible: true”。</translation>
    </message>
    <message>
        <source>The game&apos;s name for an owner of black, then ours, as in &quot;TP: teleport, Fall: reborn&quot;.</source>
        <translation>先写游戏对黑屏持有者的叫法，再写 Waygate 的叫法，例如“TP: teleport, Fall: reborn”。</translation>
    </message>
</context>
<context>
    <name>waygate::RulesPanel</name>
    <message>
        <source>Filter the rules</source>
        <translation>筛选规则</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>加载…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save the Rules</source>
        <translation>保存规则</translation>
    </message>
    <message>
        <source>Log rules (*.yaml)</source>
        <translation>日志规则 (*.yaml)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Load Rules in Place of These</source>
        <translation>加载规则以替换当前规则</translation>
    </message>
    <message>
        <source>Log rules (*.yaml *.yml)</source>
        <translation>日志规则 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>This project has no log rules, and you made some with no project open.</source>
        <translation>此项目没有日志规则，而你在未打开项目时创建了一些。</translation>
    </message>
    <message>
        <source>Use Them Here</source>
        <translation>用于此项目</translation>
    </message>
</context>
<context>
    <name>waygate::ScenarioEditor</name>
    <message>
        <source>Choose a scenario to edit its steps, or record one with Play It Yourself.</source>
        <translation>选择剧本以编辑其步骤，或用“亲自操作”录制一个。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>At</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Nothing happens yet. Add a step at the playhead.</source>
        <translation>还没有步骤。请在播放头处添加。</translation>
    </message>
    <message>
        <source>Whose fields are listed below</source>
        <translation>下方列出谁的字段</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Add Player</source>
        <translation>添加玩家</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add to Project</source>
        <translation>添加到项目</translation>
    </message>
    <message>
        <source>The selected step</source>
        <translation>选中的步骤</translation>
    </message>
    <message>
        <source>The scenario</source>
        <translation>剧本</translation>
    </message>
    <message>
        <source>Constants for this scenario only</source>
        <translation>仅用于此剧本的常量</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
</context>
<context>
    <name>waygate::ScenarioList</name>
    <message>
        <source>Scenarios</source>
        <translation>剧本</translation>
    </message>
    <message>
        <source>&amp;New Scenario</source>
        <translation>新建剧本(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Duplicate Scenario</source>
        <translation>复制剧本(&amp;D)</translation>
    </message>
    <message>
        <source>De&amp;lete Scenario</source>
        <translation>删除剧本(&amp;L)</translation>
    </message>
    <message>
        <source>This project has no scenario yet. Choose Play It Yourself to record one.</source>
        <translation>此项目还没有剧本。点“亲自操作”录制一个。</translation>
    </message>
    <message>
        <source>Open a project to run its scenarios, or open a trace.</source>
        <translation>打开项目以运行其剧本，或打开回放文件。</translation>
    </message>
    <message>
        <source>Choose a scenario to run it.</source>
        <translation>选择剧本即可运行。</translation>
    </message>
    <message>
        <source>&amp;Rename Scenario</source>
        <translation>重命名剧本(&amp;R)</translation>
    </message>
</context>
<context>
    <name>waygate::ScenarioRunner</name>
    <message>
        <source>A scenario runs in a project&apos;s levels. Open the project first.</source>
        <translation>剧本要在项目的关卡中运行。请先打开项目。</translation>
    </message>
    <message>
        <source>Simulating %1</source>
        <translation>正在模拟 %1</translation>
    </message>
    <message>
        <source>%1 cannot run: %2</source>
        <translation>%1 无法运行：%2</translation>
    </message>
</context>
<context>
    <name>waygate::SelectTool</name>
    <message>
        <source>%1. Esc cancels.</source>
        <translation>%1。按 Esc 取消。</translation>
    </message>
</context>
<context>
    <name>waygate::ShowStrip</name>
    <message>
        <source>The %1 flow never ends: it finds no ground.</source>
        <translation>%1流程永远不会结束：找不到地面。</translation>
    </message>
    <message>
        <source>The teleport ends as %1.</source>
        <translation>传送以 %1 结束。</translation>
    </message>
    <message>
        <source>%1 flow, %2, %3 s</source>
        <translation>%1流程，%2，%3 秒</translation>
    </message>
</context>
<context>
    <name>waygate::Stage</name>
    <message>
        <source>&amp;Top View</source>
        <translation>顶视图(&amp;T)</translation>
    </message>
    <message>
        <source>F&amp;ollow the Player</source>
        <translation>跟随玩家(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Frame the Selection</source>
        <translation>聚焦所选(&amp;F)</translation>
    </message>
    <message>
        <source>Frame the &amp;Level</source>
        <translation>显示整个关卡(&amp;L)</translation>
    </message>
    <message>
        <source>Arcs to &amp;Targets</source>
        <translation>指向目标点的弧线(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Cell Borders</source>
        <translation>单元边界(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Labels</source>
        <translation>标签(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Player&apos;s Screen and Cell Map</source>
        <translation>玩家画面与单元图(&amp;P)</translation>
    </message>
    <message>
        <source>Load the Geo&amp;metry Again</source>
        <translation>重新加载几何体(&amp;M)</translation>
    </message>
</context>
<context>
    <name>waygate::StartPage</name>
    <message>
        <source>Open the Sample</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>Open Project…</source>
        <translation>打开项目…</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>新建项目…</translation>
    </message>
    <message>
        <source>Open Logs…</source>
        <translation>打开日志…</translation>
    </message>
    <message>
        <source>Open Logs or a Trace</source>
        <translation>打开日志或回放文件</translation>
    </message>
    <message>
        <source>Drop a project&apos;s folder, client logs, an archive or a trace anywhere in this window.</source>
        <translation>可把项目文件夹、客户端日志、压缩包或回放文件拖到窗口的任意位置。</translation>
    </message>
</context>
<context>
    <name>waygate::StatePanel</name>
    <message>
        <source>%1, %2, %3 cm</source>
        <translation>%1, %2, %3 cm</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>The runtime&apos;s state at the playhead shows here once a session is open.</source>
        <translation>打开会话后，这里会显示播放头处的运行时状态。</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流程</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Locked by</source>
        <translation>锁定方</translation>
    </message>
    <message>
        <source>somebody</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>贴地预检</translation>
    </message>
    <message>
        <source>%1 of 9 rays hit</source>
        <translation>9 条射线命中 %1 条</translation>
    </message>
    <message>
        <source>LoadDone</source>
        <translation>LoadDone</translation>
    </message>
    <message>
        <source>send %1 unanswered</source>
        <translation>第 %1 次发送无回包</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>Black&apos;s tags</source>
        <translation>黑屏 tag</translation>
    </message>
    <message>
        <source>%1 (%2% opaque)</source>
        <translation>%1（不透明度 %2%）</translation>
    </message>
    <message>
        <source>up, at %1%</source>
        <translation>显示中，%1%</translation>
    </message>
    <message>
        <source>up</source>
        <translation>显示中</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Hidden props</source>
        <translation>隐藏的物件</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1 后</translation>
    </message>
    <message>
        <source>Bucket %1</source>
        <translation>缓存桶 %1</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Reborn lock</source>
        <translation>重生锁</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>已占用</translation>
    </message>
    <message>
        <source>Safe point</source>
        <translation>安全点</translation>
    </message>
    <message>
        <source>LookAt</source>
        <translation>LookAt</translation>
    </message>
    <message>
        <source>Areas, top first</source>
        <translation>范围盒（栈顶在前）</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>between worlds</source>
        <translation>切换世界中</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>%1 of %2 loaded</source>
        <translation>已加载 %1/%2</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>disconnected</source>
        <translation>已断线</translation>
    </message>
    <message>
        <source>may not be host</source>
        <translation>不可被选为主控</translation>
    </message>
    <message>
        <source>is the host</source>
        <translation>是主控</translation>
    </message>
    <message>
        <source>Avatar</source>
        <translation>角色外观</translation>
    </message>
    <message>
        <source>Mirror of %1</source>
        <translation>%1 的镜像</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>传送</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>Timers and entity buckets</source>
        <translation>计时器与实体缓存桶</translation>
    </message>
    <message>
        <source>Falling reborn</source>
        <translation>坠落重生</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
</context>
<context>
    <name>waygate::StripView</name>
    <message>
        <source>Above: what covers the screen. Below: the sequences. The line marks the move.</source>
        <translation>上：屏幕的遮挡。下：过场序列。竖线是移动的时刻。</translation>
    </message>
    <message>
        <source>Seq%1</source>
        <translation>Seq%1</translation>
    </message>
    <message>
        <source>nothing covers the screen</source>
        <translation>屏幕无遮挡</translation>
    </message>
    <message>
        <source>no sequences</source>
        <translation>无过场序列</translation>
    </message>
    <message>
        <source>Fly-up</source>
        <translation>飞天</translation>
    </message>
</context>
<context>
    <name>waygate::Suggester</name>
    <message>
        <source>The ranking was cancelled. Open the logs again to rank their lines.</source>
        <translation>排序已取消。重新打开日志即可再次排序。</translation>
    </message>
    <message>
        <source>Open a log to find your game&apos;s wording in it.</source>
        <translation>打开日志，从中找出游戏的措辞。</translation>
    </message>
    <message>
        <source>Ranking the lines that no rule matches…</source>
        <translation>正在给未匹配规则的日志行排序…</translation>
    </message>
    <message>
        <source>Ranking candidates</source>
        <translation>正在给候选排序</translation>
    </message>
    <message>
        <source>Finding the lines like this one</source>
        <translation>正在查找同类的行</translation>
    </message>
    <message>
        <source>This line&apos;s message begins with a value or is empty, so no prefix can match it.</source>
        <translation>这一行的消息以值开头或为空，因此没有前缀能匹配它。</translation>
    </message>
</context>
<context>
    <name>waygate::TimelinePanel</name>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>跳到开头(&amp;S)</translation>
    </message>
    <message>
        <source>One Event Back</source>
        <translation>后退一个事件</translation>
    </message>
    <message>
        <source>One Tick Back</source>
        <translation>后退一个 Tick</translation>
    </message>
    <message>
        <source>One &amp;Tick Forward</source>
        <translation>前进一个 Tick(&amp;T)</translation>
    </message>
    <message>
        <source>One E&amp;vent Forward</source>
        <translation>前进一个事件(&amp;V)</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>跳到结尾(&amp;E)</translation>
    </message>
    <message>
        <source>Speed of playing</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Zoom Timeline &amp;Out</source>
        <translation>缩小时间轴(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom Timeline &amp;In</source>
        <translation>放大时间轴(&amp;I)</translation>
    </message>
    <message>
        <source>Show &amp;Whole Session</source>
        <translation>显示整个会话(&amp;W)</translation>
    </message>
</context>
<context>
    <name>waygate::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag to scrub. The wheel zooms, a right or middle drag pans, and a double click zooms to an item.</source>
        <translation>拖动可移动播放头。滚轮缩放，右键或中键拖动平移，双击缩放到某一项。</translation>
    </message>
    <message>
        <source>Click the name to watch this player, or the arrow to fold its lanes.</source>
        <translation>点击名称观察此玩家，点击箭头折叠其轨道。</translation>
    </message>
    <message>
        <source>%1, in this run</source>
        <translation>%1（本次运行）</translation>
    </message>
    <message>
        <source>%1, in the pinned run</source>
        <translation>%1（固定的运行）</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>第一处差异</translation>
    </message>
    <message>
        <source>A lane appears with the first teleport, cover or fault.</source>
        <translation>出现第一次传送、遮挡或故障后才会显示轨道。</translation>
    </message>
</context>
<context>
    <name>waygate::ToolActions</name>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移动(&amp;M)</translation>
    </message>
    <message>
        <source>T&amp;urn</source>
        <translation>旋转(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Resize</source>
        <translation>调整大小(&amp;R)</translation>
    </message>
    <message>
        <source>Lan&amp;ding Map</source>
        <translation>落点图(&amp;D)</translation>
    </message>
    <message>
        <source>F&amp;all Map</source>
        <translation>坠落图(&amp;A)</translation>
    </message>
    <message>
        <source>Sna&amp;p</source>
        <translation>吸附(&amp;P)</translation>
    </message>
    <message>
        <source>Snap to the grid. Ctrl does the opposite during a drag.</source>
        <translation>吸附到网格。拖动时按住 Ctrl 可临时反转。</translation>
    </message>
    <message>
        <source>The steps that moving and turning snap to</source>
        <translation>移动和旋转的吸附步长</translation>
    </message>
    <message>
        <source>%1 cm  %2°</source>
        <translation>%1 cm  %2°</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
</context>
<context>
    <name>waygate::TraceCommands</name>
    <message>
        <source>Open &amp;Trace…</source>
        <translation>打开回放文件(&amp;T)…</translation>
    </message>
    <message>
        <source>Open a Trace</source>
        <translation>打开回放文件</translation>
    </message>
    <message>
        <source>Save Session as Tr&amp;ace…</source>
        <translation>把会话存为回放文件(&amp;A)…</translation>
    </message>
    <message>
        <source>Export Session for &amp;Perfetto…</source>
        <translation>把会话导出给 Perfetto(&amp;P)…</translation>
    </message>
    <message>
        <source>Waygate traces (*.wgtrace);;All files (*)</source>
        <translation>Waygate 回放文件 (*.wgtrace);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Compare with a Trace</source>
        <translation>与回放文件对比</translation>
    </message>
    <message>
        <source>Export for Perfetto</source>
        <translation>导出给 Perfetto</translation>
    </message>
    <message>
        <source>Save as a Trace</source>
        <translation>存为回放文件</translation>
    </message>
    <message>
        <source>Chrome trace JSON (*.json)</source>
        <translation>Chrome trace JSON (*.json)</translation>
    </message>
    <message>
        <source>Waygate traces (*.wgtrace)</source>
        <translation>Waygate 回放文件 (*.wgtrace)</translation>
    </message>
</context>
<context>
    <name>waygate::TriageCommands</name>
    <message>
        <source>Triage a Folder…</source>
        <translation>汇总文件夹…</translation>
    </message>
    <message>
        <source>Triage Archives or Saved Files…</source>
        <translation>汇总压缩包或已保存的文件…</translation>
    </message>
    <message>
        <source>Stop Comparing Play-Tests</source>
        <translation>停止比较测试</translation>
    </message>
    <message>
        <source>Compare with an Older Folder…</source>
        <translation>与旧文件夹比较…</translation>
    </message>
    <message>
        <source>Compare with Older Archives or Saved Files…</source>
        <translation>与旧压缩包或已保存的文件比较…</translation>
    </message>
    <message>
        <source>Save the Play-Test to SQLite…</source>
        <translation>将测试汇总保存为 SQLite…</translation>
    </message>
    <message>
        <source>Export the Play-Test as HTML…</source>
        <translation>将测试汇总导出为 HTML…</translation>
    </message>
    <message>
        <source>Close the Play-Test</source>
        <translation>关闭测试汇总</translation>
    </message>
    <message>
        <source>Triage</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>A Play-Test&apos;s Folder</source>
        <translation>测试的文件夹</translation>
    </message>
    <message>
        <source>A Play-Test&apos;s Files</source>
        <translation>测试的文件</translation>
    </message>
    <message>
        <source>Saved play-tests, archives and logs (*.db *.sqlite *.zip *.gz *.tgz *.7z *.log);;All files (*)</source>
        <translation>测试汇总、压缩包和日志 (*.db *.sqlite *.zip *.gz *.tgz *.7z *.log);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save, or Add to a Saved Play-Test</source>
        <translation>保存，或追加到已保存的测试汇总</translation>
    </message>
    <message>
        <source>SQLite file (*.db *.sqlite)</source>
        <translation>SQLite 文件 (*.db *.sqlite)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
</context>
<context>
    <name>waygate::TriageDesk</name>
    <message>
        <source>Triaging %1</source>
        <translation>正在汇总 %1</translation>
    </message>
    <message>
        <source>Finding %1</source>
        <translation>正在查找 %1</translation>
    </message>
    <message>
        <source>This log has changed since it was triaged, so the line may be another.</source>
        <translation>这份日志在汇总之后有改动，行号可能已不对应。</translation>
    </message>
    <message>
        <source>The level&apos;s geometry is still being read.</source>
        <translation>关卡的几何体仍在读取中。</translation>
    </message>
    <message>
        <source>No ground within 30 m of these falls can record a safe point, so a reborn area would not help. Open the example to see how the player got there.</source>
        <translation>这些坠落周围 30 米内没有能记录安全点的地面，添加重生范围盒没有帮助。请打开示例，查看玩家如何到达那里。</translation>
    </message>
</context>
<context>
    <name>waygate::TriagePanel</name>
    <message>
        <source>Open the Example</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>Open a play-test&apos;s logs, however many, to see what went wrong most often, and where.</source>
        <translation>打开一次测试的全部日志，数量不限，查看哪些问题最常发生、发生在哪里。</translation>
    </message>
    <message>
        <source>Play-Test</source>
        <translation>测试汇总</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Go to the Node</source>
        <translation>转到节点</translation>
    </message>
    <message>
        <source>Add a Reborn Area</source>
        <translation>添加重生范围盒</translation>
    </message>
    <message>
        <source>Go to the Reborn Area</source>
        <translation>转到重生范围盒</translation>
    </message>
</context>
<context>
    <name>waygate::TrialMode</name>
    <message>
        <source>Back to Editing</source>
        <translation>返回编辑</translation>
    </message>
    <message>
        <source>Trying %1</source>
        <translation>正在试玩 %1</translation>
    </message>
    <message>
        <source>Falling in %1</source>
        <translation>正在 %1 中试坠落</translation>
    </message>
    <message>
        <source>Trying a fall</source>
        <translation>正在试坠落</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再来一次</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>调试</translation>
    </message>
    <message>
        <source>Back to Editing (Esc)</source>
        <translation>返回编辑 (Esc)</translation>
    </message>
</context>
<context>
    <name>waygate::VectorEditor</name>
    <message>
        <source>Copy as an Unreal Vector</source>
        <translation>复制为 Unreal 向量</translation>
    </message>
    <message>
        <source>Copy as BugItGo</source>
        <translation>复制为 BugItGo</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Paste an Unreal Vector or BugItGo</source>
        <translation>粘贴 Unreal 向量或 BugItGo</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Multiple</source>
        <translation>多个值</translation>
    </message>
</context>
<context>
    <name>waygate::VerdictPanel</name>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Open logs or run a scenario, and choose an episode. This says which cover was up, who owned it, who held the party up, and which lines prove it.</source>
        <translation>打开日志或运行剧本，再选择一个片段。这里会说明哪个遮罩在显示、属于谁、谁拖慢了队伍，以及哪些行可以证明。</translation>
    </message>
    <message>
        <source>Choose an episode to see its verdict.</source>
        <translation>选择片段以查看结论。</translation>
    </message>
    <message>
        <source>Its lines</source>
        <translation>相关日志行</translation>
    </message>
    <message>
        <source>%1 %2:</source>
        <translation>%1 %2：</translation>
    </message>
    <message>
        <source>teleportId %1 is the node %2 in %3.</source>
        <translation>teleportId %1 是 %3 中的节点 %2。</translation>
    </message>
    <message>
        <source>No node of this project has teleportId %1.</source>
        <translation>本项目没有 teleportId 为 %1 的节点。</translation>
    </message>
    <message>
        <source>Open the project to see which node has teleportId %1.</source>
        <translation>打开项目即可查看 teleportId %1 对应哪个节点。</translation>
    </message>
    <message>
        <source>%1, from %2 for %3</source>
        <translation>%1，从 %2 起持续 %3</translation>
    </message>
    <message>
        <source>%1, from %2; no line shows it coming down</source>
        <translation>%1，从 %2 起；没有日志表明它已撤掉</translation>
    </message>
    <message>
        <source>The longest wait of %1:</source>
        <translation>%1 最长的一次等待：</translation>
    </message>
    <message numerus="yes">
        <source>%n more.</source>
        <translation>
            <numerusform>另有 %n 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Findings outside any episode</source>
        <translation>不属于任何片段的诊断项</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断项</translation>
    </message>
    <message>
        <source>What the record cannot tell</source>
        <translation>记录无法说明的情况</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>Answer a few questions about your game&apos;s wording</source>
        <translation>回答几个关于游戏日志措辞的问题</translation>
    </message>
</context>
<context>
    <name>waygate::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.3, which this display does not offer. Update the graphics driver, or install Mesa&apos;s software renderer. Everything else works without it.</source>
        <translation>3D 视图需要 OpenGL 3.3，而当前显示环境不支持。请更新显卡驱动，或安装 Mesa 软件渲染器。其余功能不受影响。</translation>
    </message>
</context>
<context>
    <name>waygate::WorldKeeper</name>
    <message>
        <source>Loading the levels&apos; geometry</source>
        <translation>正在加载关卡几何体</translation>
    </message>
</context>
<context>
    <name>waygate::WorldMap</name>
    <message>
        <source>World map</source>
        <translation>世界地图</translation>
    </message>
    <message>
        <source>Drawing the world map</source>
        <translation>正在绘制世界地图</translation>
    </message>
    <message>
        <source>X %1 m, Y %2 m</source>
        <translation>X %1 m，Y %2 m</translation>
    </message>
    <message>
        <source>%1, in cell (%2, %3)</source>
        <translation>%1，位于单元 (%2, %3)</translation>
    </message>
    <message>
        <source>%1&apos;s target</source>
        <translation>%1 的目标点</translation>
    </message>
    <message>
        <source>Targets: %1</source>
        <translation>目标点：%1</translation>
    </message>
    <message>
        <source>Nodes: %1</source>
        <translation>节点：%1</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Cells of %1 m</source>
        <translation>单元边长 %1 m</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>尚未检查</translation>
    </message>
    <message>
        <source>A click flies there</source>
        <translation>点击即可飞到该处</translation>
    </message>
    <message>
        <source>Esc closes the map</source>
        <translation>按 Esc 关闭地图</translation>
    </message>
</context>
<context>
    <name>why.blink.appear_ms</name>
    <message>
        <source>The same time as for vanishing.</source>
        <translation>与消失的时间相同。</translation>
    </message>
</context>
<context>
    <name>why.blink.ground_depth_cm</name>
    <message>
        <source>Allows a blink into the air above a floor, and refuses one over a void.</source>
        <translation>允许位移到地面上方的空中，但拒绝位移到悬空处。</translation>
    </message>
</context>
<context>
    <name>why.blink.vanish_ms</name>
    <message>
        <source>A few frames: visible, but too short to slow down combat.</source>
        <translation>只有几帧：看得见，但不会拖慢战斗。</translation>
    </message>
</context>
<context>
    <name>why.character.capsule_half_height_cm</name>
    <message>
        <source>That of Unreal&apos;s default character, and half the reborn probe&apos;s depth.</source>
        <translation>与 Unreal 默认角色一致，也是重生射线深度的一半。</translation>
    </message>
</context>
<context>
    <name>why.character.capsule_radius_cm</name>
    <message>
        <source>Makes the capsule as wide as the probe&apos;s rays are apart.</source>
        <translation>使胶囊体的直径等于预检射线的间距。</translation>
    </message>
</context>
<context>
    <name>why.character.walkable_angle_deg</name>
    <message>
        <source>Unreal&apos;s default. Walking and the landing map use it; the probes ignore slope.</source>
        <translation>Unreal 的默认值。用于行走和落点图；射线检测不考虑坡度。</translation>
    </message>
</context>
<context>
    <name>why.ground_probe.depth_cm</name>
    <message>
        <source>Ground further down than this would mean a visible drop on arrival.</source>
        <translation>地面若比这更低，到达时就会出现明显的下坠。</translation>
    </message>
</context>
<context>
    <name>why.ground_probe.interval_ms</name>
    <message>
        <source>Short, so that the player is released almost as soon as the ground has loaded.</source>
        <translation>间隔短，地面一加载好就能几乎立即放行玩家。</translation>
    </message>
</context>
<context>
    <name>why.ground_probe.release_after_tries</name>
    <message>
        <source>0 never gives up. Older clients let go after 20 tries, and players fell through the floor; use that only to replay such a build.</source>
        <translation>0 表示永不放弃。旧版客户端在 20 次后放行，导致玩家穿地；仅在重现那类版本时使用。</translation>
    </message>
</context>
<context>
    <name>why.ground_probe.spacing_cm</name>
    <message>
        <source>About the capsule&apos;s width, so that there is ground under its edge and its centre.</source>
        <translation>约为胶囊体的宽度，确保其边缘和中心下方都有地面。</translation>
    </message>
</context>
<context>
    <name>why.ground_probe.start_above_cm</name>
    <message>
        <source>Starting higher than the target finds ground that is a little above it.</source>
        <translation>从目标点上方起射，才能找到略高于目标点的地面。</translation>
    </message>
</context>
<context>
    <name>why.load_done.backoff_ms</name>
    <message>
        <source>The wait after each send. The early ones make up for a lost packet; the later ones spare a busy server.</source>
        <translation>每次发送后的等待时间。前几次针对偶发丢包，后几次避免给繁忙的服务器添负担。</translation>
    </message>
</context>
<context>
    <name>why.load_done.hold</name>
    <message>
        <source>A party stays covered so that it goes on together; a lone player has nobody to wait for.</source>
        <translation>组队时保持遮挡，以便全队一起继续；单人则无需等待。</translation>
    </message>
</context>
<context>
    <name>why.load_done.max_attempts</name>
    <message>
        <source>LoadDone is sent once for each wait in the backoff ladder.</source>
        <translation>退避阶梯中的每段等待对应发送一次 LoadDone。</translation>
    </message>
</context>
<context>
    <name>why.load_done.window_ms</name>
    <message>
        <source>As long as the whole ladder. When it ends, the client gives up.</source>
        <translation>等于整个退避阶梯的总和。窗口结束时客户端放弃。</translation>
    </message>
</context>
<context>
    <name>why.masks.disable_ui_loading_for_transition</name>
    <message>
        <source>The game&apos;s second switch with the same effect. Loading is used only while both are off.</source>
        <translation>游戏中效果相同的第二个开关。两者都关闭时才使用 Loading。</translation>
    </message>
</context>
<context>
    <name>why.masks.fade_ms</name>
    <message>
        <source>Long enough to read as a fade, and too short to feel like a wait.</source>
        <translation>长到看得出淡入淡出，又短到不觉得在等待。</translation>
    </message>
</context>
<context>
    <name>why.masks.promote_distance_m</name>
    <message>
        <source>A seamless teleport that goes further than this streams for long enough to need the Loading screen.</source>
        <translation>无缝传送超过这个距离，流送就会久到需要 Loading 界面。</translation>
    </message>
</context>
<context>
    <name>why.masks.task_timeout_ms</name>
    <message>
        <source>Loading opens and closes in turn, so one that hangs must not hold up those behind it.</source>
        <translation>Loading 的开关是串行的，某一次挂起不能卡住后面的任务。</translation>
    </message>
</context>
<context>
    <name>why.masks.use_system_loading_for_transition</name>
    <message>
        <source>The game&apos;s switch. When it is on, a teleport raises black or the seamless mask in place of Loading.</source>
        <translation>游戏中的开关。开启时，传送用黑屏或无缝遮罩代替 Loading。</translation>
    </message>
</context>
<context>
    <name>why.reborn.black_screen_ms</name>
    <message>
        <source>Hides the move and the camera&apos;s reset.</source>
        <translation>遮住移动和相机复位。</translation>
    </message>
</context>
<context>
    <name>why.reborn.default_min_z_cm</name>
    <message>
        <source>Applies to each level that sets no min_z of its own.</source>
        <translation>用于所有未单独设置 min_z 的关卡。</translation>
    </message>
</context>
<context>
    <name>why.reborn.fast_interval_ms</name>
    <message>
        <source>On a jump course, a fall should lose only one jump of progress, not half a minute.</source>
        <translation>在跳跃关卡中，一次坠落只应损失一跳的进度，而不是半分钟。</translation>
    </message>
</context>
<context>
    <name>why.reborn.freezes_character</name>
    <message>
        <source>The game&apos;s lock only prevents a second reborn. A frozen character also stops falling behind the black screen.</source>
        <translation>游戏的锁只防止再次重生。冻结的角色在黑屏期间也不再下落。</translation>
    </message>
</context>
<context>
    <name>why.reborn.min_move_cm</name>
    <message>
        <source>No rays are cast for a player who is still this near the recorded point.</source>
        <translation>玩家离记录点仍在此距离内时，不发射线。</translation>
    </message>
</context>
<context>
    <name>why.reborn.probe_depth_cm</name>
    <message>
        <source>Measured from the capsule&apos;s centre: one capsule height.</source>
        <translation>从胶囊体中心算起：一个胶囊体的高度。</translation>
    </message>
</context>
<context>
    <name>why.reborn.probe_spacing_cm</name>
    <message>
        <source>As wide as the ground probe, so that no safe point lies on an edge.</source>
        <translation>与贴地预检同宽，使安全点不会落在边缘上。</translation>
    </message>
</context>
<context>
    <name>why.reborn.request_timeout_ms</name>
    <message>
        <source>Without it, the reborn lock would never be released after a lost answer.</source>
        <translation>没有它，一旦应答丢失，重生锁将永远不会释放。</translation>
    </message>
</context>
<context>
    <name>why.reborn.safe_depth_cm</name>
    <message>
        <source>A reborn point with no ground this far below it is over a void, and the born point is used.</source>
        <translation>重生点下方这么深仍没有地面即视为悬空，改用出生点。</translation>
    </message>
</context>
<context>
    <name>why.reborn.update_interval_ms</name>
    <message>
        <source>Falls are rare on open ground, so the safe point is seldom recorded there.</source>
        <translation>开阔地面上很少坠落，因此不必频繁记录安全点。</translation>
    </message>
</context>
<context>
    <name>why.reborn.z_check_interval_ms</name>
    <message>
        <source>Twice a second catches a fall in time, at almost no cost.</source>
        <translation>每秒两次足以及时发现坠落，开销几乎为零。</translation>
    </message>
</context>
<context>
    <name>why.request.timeout_ms</name>
    <message>
        <source>A request that no notice follows must not keep its caller waiting for ever.</source>
        <translation>请求之后若没有通知，不能让调用方永远等下去。</translation>
    </message>
</context>
<context>
    <name>why.sequence.enter_backstop_timeout_ms</name>
    <message>
        <source>Twice the wait for Seq3. It forces the arrival to end if the normal ending hangs too.</source>
        <translation>等待 Seq3 时间的两倍。若正常结束也卡住，则强制结束到达过程。</translation>
    </message>
</context>
<context>
    <name>why.sequence.enter_wait_timeout_ms</name>
    <message>
        <source>If Seq3 has not started by then, the arrival ends without it.</source>
        <translation>若届时 Seq3 仍未开始，则跳过它直接结束到达过程。</translation>
    </message>
</context>
<context>
    <name>why.sequence.landing_cull_height_cm</name>
    <message>
        <source>The character comes down from about this height; cullable props on that path are hidden.</source>
        <translation>角色大约从这个高度落下；沿途可裁剪的物件会被隐藏。</translation>
    </message>
</context>
<context>
    <name>why.sequence.up_skill_id</name>
    <message>
        <source>The game&apos;s id of the skill that lifts the character out of the world.</source>
        <translation>游戏中让角色飞离世界的技能 ID。</translation>
    </message>
</context>
<context>
    <name>why.stall.alarm_interval_ms</name>
    <message>
        <source>The wait for ground never times out, so this repeated error is the only sign of a stuck player.</source>
        <translation>等待地面永不超时，这条反复出现的错误是玩家卡住的唯一迹象。</translation>
    </message>
</context>
<context>
    <name>why.travel.seamless_max_uptime_s</name>
    <message>
        <source>Two days, after which the engine makes a server&apos;s travel a hard one.</source>
        <translation>两天；超过之后，引擎会把服务器的切图改为非无缝切换。</translation>
    </message>
</context>
<context>
    <name>world.cancelled</name>
    <message>
        <source>Reading it was cancelled.</source>
        <translation>读取已取消。</translation>
    </message>
</context>
<context>
    <name>world.fbx_deep</name>
    <message>
        <source>Its records nest more than {limit} deep.</source>
        <translation>其记录嵌套超过了 {limit} 层。</translation>
    </message>
</context>
<context>
    <name>world.file_empty</name>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
</context>
<context>
    <name>world.file_is_pointer</name>
    <message>
        <source>The file is only a Git LFS pointer. Run &quot;git lfs pull&quot;.</source>
        <translation>此文件只是 Git LFS 指针。请运行“git lfs pull”。</translation>
    </message>
</context>
<context>
    <name>world.gltf_buffer</name>
    <message>
        <source>Its buffer &quot;{name}&quot; did not load. {cause}</source>
        <translation>其缓冲区“{name}”加载失败。{cause}</translation>
    </message>
</context>
<context>
    <name>world.gltf_buffers_too_large</name>
    <message>
        <source>Its buffers exceed the limit of {limit} MiB.</source>
        <translation>其缓冲区超过 {limit} MiB 的上限。</translation>
    </message>
</context>
<context>
    <name>world.gltf_cut_short</name>
    <message>
        <source>The file is damaged or cut short: its data is incomplete.</source>
        <translation>文件已损坏或被截断：数据不完整。</translation>
    </message>
</context>
<context>
    <name>world.gltf_deep</name>
    <message>
        <source>Its JSON nests more than {limit} deep.</source>
        <translation>其 JSON 嵌套超过了 {limit} 层。</translation>
    </message>
</context>
<context>
    <name>world.gltf_invalid</name>
    <message>
        <source>It is not valid glTF 2: {detail}</source>
        <translation>这不是有效的 glTF 2：{detail}</translation>
    </message>
</context>
<context>
    <name>world.gltf_meshopt</name>
    <message>
        <source>Its meshopt data is damaged, or of a newer version than this build can read. Export it without compression.</source>
        <translation>其 meshopt 数据已损坏，或版本太新而无法读取。请关闭压缩后重新导出。</translation>
    </message>
</context>
<context>
    <name>world.gltf_node_twice</name>
    <message>
        <source>Node {node} has two parents, or is its own ancestor.</source>
        <translation>节点 {node} 有两个父节点，或是自己的祖先。</translation>
    </message>
</context>
<context>
    <name>world.gltf_sparse</name>
    <message>
        <source>Its quantised positions or its instances are sparse or use Draco. Export it without quantisation and compression.</source>
        <translation>其量化坐标或实例使用了稀疏数据或 Draco。请关闭量化和压缩后重新导出。</translation>
    </message>
</context>
<context>
    <name>world.heightmap_damaged</name>
    <message>
        <source>The image cannot be read: {detail}</source>
        <translation>无法读取图像：{detail}</translation>
    </message>
</context>
<context>
    <name>world.heightmap_depth</name>
    <message>
        <source>The image has {bits} bits a sample. Export the heightmap as 16-bit greyscale.</source>
        <translation>图像每个采样为 {bits} 位。请把高度图导出为 16 位灰度图。</translation>
    </message>
</context>
<context>
    <name>world.heightmap_format</name>
    <message>
        <source>A heightmap must be a 16-bit .png, an .r16 or a .raw file.</source>
        <translation>高度图必须是 16 位的 .png、.r16 或 .raw 文件。</translation>
    </message>
</context>
<context>
    <name>world.heightmap_not_square</name>
    <message>
        <source>Its {bytes} bytes are not a square of 16-bit samples. For another shape, keep Unreal&apos;s .json file of the same name beside it, or export a PNG.</source>
        <translation>它的 {bytes} 字节不是由 16 位采样组成的正方形。其他形状请把 Unreal 导出的同名 .json 文件放在旁边，或导出为 PNG。</translation>
    </message>
</context>
<context>
    <name>world.heightmap_sidecar</name>
    <message>
        <source>The .json file beside it must give its &quot;width&quot; and &quot;height&quot; in 16-bit samples. It gives {width} by {height}, and the file has {bytes} bytes.</source>
        <translation>旁边的 .json 文件必须以 16 位采样数给出“width”和“height”。它给出的是 {width} × {height}，而文件有 {bytes} 字节。</translation>
    </message>
</context>
<context>
    <name>world.heightmap_size</name>
    <message>
        <source>It has {columns} by {rows} samples. A landscape must have from 2 to {side} along each side, and at most {millions} million in all.</source>
        <translation>它有 {columns} × {rows} 个采样。地形每边必须有 2 到 {side} 个采样，总数不能超过 {millions} 百万。</translation>
    </message>
</context>
<context>
    <name>world.holes_size</name>
    <message>
        <source>The holes have {columns} by {rows} samples, and the heightmap has {map_columns} by {map_rows}. They must have the same size.</source>
        <translation>孔洞图有 {columns} × {rows} 个采样，而高度图有 {map_columns} × {map_rows} 个。两者大小必须相同。</translation>
    </message>
</context>
<context>
    <name>world.mesh_bad_vertex</name>
    <message>
        <source>The mesh has a vertex that is missing or is not a number.</source>
        <translation>网格体中有顶点缺失或不是数字。</translation>
    </message>
</context>
<context>
    <name>world.mesh_damaged</name>
    <message>
        <source>The mesh cannot be read: {detail}</source>
        <translation>无法读取网格体：{detail}</translation>
    </message>
</context>
<context>
    <name>world.mesh_fatal</name>
    <message>
        <source>The mesh is damaged: its reader crashed or hung on it. Export it again.</source>
        <translation>网格体已损坏：读取程序在解析它时崩溃或卡死。请重新导出。</translation>
    </message>
</context>
<context>
    <name>world.mesh_format</name>
    <message>
        <source>A mesh must be a .gltf, .glb, .obj or .fbx file.</source>
        <translation>网格体必须是 .gltf、.glb、.obj 或 .fbx 文件。</translation>
    </message>
</context>
<context>
    <name>world.mesh_no_triangles</name>
    <message>
        <source>The file holds no triangles.</source>
        <translation>文件中没有三角形。</translation>
    </message>
</context>
<context>
    <name>world.mesh_too_large</name>
    <message>
        <source>The mesh has more than {limit} triangles. Export its collision only.</source>
        <translation>网格体的三角形超过了 {limit} 个。请只导出其碰撞体。</translation>
    </message>
</context>
<context>
    <name>world.mesh_utf16</name>
    <message>
        <source>The file is UTF-16 text. Save it as UTF-8.</source>
        <translation>文件是 UTF-16 文本。请存为 UTF-8。</translation>
    </message>
</context>
<context>
    <name>world.no_collision</name>
    <message>
        <source>Collision could not be built for it. The machine may be out of memory.</source>
        <translation>无法为其构建碰撞。可能是内存不足。</translation>
    </message>
</context>
<context>
    <name>world.no_fbx_reader</name>
    <message>
        <source>An FBX is read by {program}, which does not start: {cause}</source>
        <translation>FBX 由 {program} 读取，但它无法启动：{cause}</translation>
    </message>
</context>
<context>
    <name>world.no_tiles</name>
    <message>
        <source>No file has this name with numbers in place of its placeholders.</source>
        <translation>找不到把此名称中的占位符换成数字后的文件。</translation>
    </message>
</context>
<context>
    <name>world.tile_size</name>
    <message>
        <source>This tile has {columns} by {rows} samples, and &quot;{first}&quot; has {first_columns} by {first_rows}. All tiles must have one size.</source>
        <translation>这个分块有 {columns} × {rows} 个采样，而“{first}”有 {first_columns} × {first_rows} 个。所有分块的大小必须相同。</translation>
    </message>
</context>
<context>
    <name>world.too_far</name>
    <message>
        <source>It reaches more than {limit} km from its origin. Check its unit or scale.</source>
        <translation>它延伸到距原点 {limit} 千米之外。请检查其单位或缩放。</translation>
    </message>
</context>
<context>
    <name>world.too_many_instances</name>
    <message>
        <source>The file places more than {limit} meshes. Export it in parts.</source>
        <translation>文件放置了超过 {limit} 个网格体。请分成几部分导出。</translation>
    </message>
</context>
<context>
    <name>world.too_many_tiles</name>
    <message>
        <source>The tiles&apos; numbers span {across} by {down} tiles, and the limit is {limit} in all. The first tile has the number 0.</source>
        <translation>分块的编号跨越 {across} × {down} 个分块，而总数上限是 {limit}。第一个分块的编号是 0。</translation>
    </message>
</context>
<context>
    <name>yaml.alias_cycle</name>
    <message>
        <source>This alias stands inside the value that it names.</source>
        <translation>此别名位于它所引用的值内部。</translation>
    </message>
</context>
<context>
    <name>yaml.bad_key</name>
    <message>
        <source>A key is missing here, or is not plain text.</source>
        <translation>此处缺少键，或键不是纯文本。</translation>
    </message>
</context>
<context>
    <name>yaml.bare_cr</name>
    <message>
        <source>A line ends in a bare carriage return. Save the file with LF or CRLF line ends.</source>
        <translation>有一行以单独的回车符结尾。请用 LF 或 CRLF 换行保存文件。</translation>
    </message>
</context>
<context>
    <name>yaml.cause_and_hint</name>
    <message>
        <source>{cause} {hint}</source>
        <translation>{cause}{hint}</translation>
    </message>
</context>
<context>
    <name>yaml.conflict</name>
    <message>
        <source>A merge conflict is still marked here. Resolve it first.</source>
        <translation>此处仍有合并冲突标记。请先解决冲突。</translation>
    </message>
</context>
<context>
    <name>yaml.control_character</name>
    <message>
        <source>This is not text: it holds the control character {code}.</source>
        <translation>这不是文本：其中含有控制字符 {code}。</translation>
    </message>
</context>
<context>
    <name>yaml.duplicate_id</name>
    <message>
        <source>Duplicate {key} &quot;{id}&quot;: it already stands on line {line}.</source>
        <translation>{key}“{id}”重复：已出现在第 {line} 行。</translation>
    </message>
</context>
<context>
    <name>yaml.duplicate_key</name>
    <message>
        <source>Duplicate key &quot;{key}&quot;: it already stands on line {line}.</source>
        <translation>键“{key}”重复：已出现在第 {line} 行。</translation>
    </message>
</context>
<context>
    <name>yaml.key_elsewhere</name>
    <message>
        <source>{unknown} There is a &quot;{name}&quot; that goes under &quot;{group}&quot;.</source>
        <translation>{unknown}“{group}”下有一个“{name}”。</translation>
    </message>
</context>
<context>
    <name>yaml.list_for_map</name>
    <message>
        <source>Expected &quot;key: value&quot; entries here, but found a list.</source>
        <translation>此处应为“key: value”条目，实际却是列表。</translation>
    </message>
</context>
<context>
    <name>yaml.map_for_list</name>
    <message>
        <source>{key} takes a list in square brackets.</source>
        <translation>{key} 应为写在方括号中的列表。</translation>
    </message>
</context>
<context>
    <name>yaml.merge_key</name>
    <message>
        <source>Merging with &lt;&lt; is not supported. Write the keys out, or use an alias for a whole value.</source>
        <translation>不支持用 &lt;&lt; 合并。请写出各个键，或用别名引用整个值。</translation>
    </message>
</context>
<context>
    <name>yaml.missing_key</name>
    <message>
        <source>{key} is missing.</source>
        <translation>缺少 {key}。</translation>
    </message>
</context>
<context>
    <name>yaml.newer_format</name>
    <message>
        <source>This project has format {format}, and this Waygate reads up to format {known}. Update Waygate.</source>
        <translation>此项目的格式为 {format}，而此 Waygate 最高只能读取格式 {known}。请升级 Waygate。</translation>
    </message>
</context>
<context>
    <name>yaml.no_action</name>
    <message>
        <source>This step does nothing. Give it one of: {actions}.</source>
        <translation>此步骤没有任何动作。请指定以下之一：{actions}。</translation>
    </message>
</context>
<context>
    <name>yaml.no_space</name>
    <message>
        <source>&quot;{text}&quot; needs a space after its colon.</source>
        <translation>“{text}”的冒号后需要一个空格。</translation>
    </message>
</context>
<context>
    <name>yaml.no_value</name>
    <message>
        <source>{key} has no value. Text that begins with # or reads null needs quotes.</source>
        <translation>{key} 没有值。以 # 开头或内容为 null 的文本需要加引号。</translation>
    </message>
</context>
<context>
    <name>yaml.not_a_list</name>
    <message>
        <source>{key} takes a list: begin each entry with &quot;- &quot;.</source>
        <translation>{key} 应为列表：每项以“- ”开头。</translation>
    </message>
</context>
<context>
    <name>yaml.not_single</name>
    <message>
        <source>{key} takes a single value here. Text that begins with a bracket needs quotes.</source>
        <translation>此处的 {key} 应为单个值。以括号开头的文本需要加引号。</translation>
    </message>
</context>
<context>
    <name>yaml.out_of_memory</name>
    <message>
        <source>There is not enough memory to read the file.</source>
        <translation>内存不足，无法读取文件。</translation>
    </message>
</context>
<context>
    <name>yaml.pair_in_list</name>
    <message>
        <source>A list holds a &quot;key: value&quot; pair here. Put it in braces, or the text in quotes.</source>
        <translation>此处的列表中有一个“key: value”对。请给它加上花括号，或给文本加引号。</translation>
    </message>
</context>
<context>
    <name>yaml.past_value_limit</name>
    <message>
        <source>By this line, the file passes the limit of {limit} values.</source>
        <translation>到这一行为止，文件已超过 {limit} 个值的上限。</translation>
    </message>
</context>
<context>
    <name>yaml.second_document</name>
    <message>
        <source>A second YAML document begins here. A file holds only one.</source>
        <translation>第二个 YAML 文档从这里开始。一个文件只能有一个文档。</translation>
    </message>
</context>
<context>
    <name>yaml.stray_space</name>
    <message>
        <source>The value of {key} has a stray space beside it.</source>
        <translation>{key} 的值旁边有多余的空格。</translation>
    </message>
</context>
<context>
    <name>yaml.syntax</name>
    <message>
        <source>This is not valid YAML ({detail}). Check the indentation, and put quotes around text that has a colon.</source>
        <translation>这不是有效的 YAML（{detail}）。请检查缩进，并给含冒号的文本加引号。</translation>
    </message>
</context>
<context>
    <name>yaml.tab</name>
    <message>
        <source>This line is indented with a tab. YAML needs spaces.</source>
        <translation>此行用制表符缩进。YAML 需要空格。</translation>
    </message>
</context>
<context>
    <name>yaml.tag</name>
    <message>
        <source>Tags such as {tag} are not supported. Put the text in quotes if it is meant as a value.</source>
        <translation>不支持 {tag} 这样的标签。如果它是值，请加引号。</translation>
    </message>
</context>
<context>
    <name>yaml.text_for_map</name>
    <message>
        <source>Expected &quot;key: value&quot; entries here, with a space after each colon, but found &quot;{text}&quot;.</source>
        <translation>此处应为“key: value”条目（每个冒号后有空格），实际却是“{text}”。</translation>
    </message>
</context>
<context>
    <name>yaml.too_deep</name>
    <message>
        <source>This is nested deeper than the limit of {limit} levels.</source>
        <translation>嵌套超过了 {limit} 层的上限。</translation>
    </message>
</context>
<context>
    <name>yaml.too_many_values</name>
    <message>
        <source>With its aliases expanded, the file passes the limit of {limit} values.</source>
        <translation>展开别名后，文件超过了 {limit} 个值的上限。</translation>
    </message>
</context>
<context>
    <name>yaml.two_actions</name>
    <message>
        <source>A step does one thing, but {key} does not go with {other}.</source>
        <translation>一个步骤只做一件事，{key} 不能与 {other} 同时使用。</translation>
    </message>
</context>
<context>
    <name>yaml.unclosed_bracket</name>
    <message>
        <source>The bracket that opens here is not closed, or a comma is missing by line {line}.</source>
        <translation>此处的括号没有闭合，或第 {line} 行之前缺少逗号。</translation>
    </message>
</context>
<context>
    <name>yaml.unclosed_quote</name>
    <message>
        <source>The quote that opens on this line is not closed on it.</source>
        <translation>此行的引号没有在本行闭合。</translation>
    </message>
</context>
<context>
    <name>yaml.unreadable</name>
    <message>
        <source>This is not valid YAML. Check the brackets, commas and indentation.</source>
        <translation>这不是有效的 YAML。请检查括号、逗号和缩进。</translation>
    </message>
</context>
<context>
    <name>yaml.wide_sign</name>
    <message>
        <source>This line has the full-width {wide}, where YAML needs a plain {plain}</source>
        <translation>此行有全角的 {wide}，而 YAML 需要半角的 {plain}</translation>
    </message>
</context>
<context>
    <name>yaml.wide_space</name>
    <message>
        <source>This line has a full-width or no-break space, where YAML needs a plain one.</source>
        <translation>此行有全角空格或不换行空格，而 YAML 需要普通空格。</translation>
    </message>
</context>
</TS>
