<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@ID@</id>
  <name>@NAME@</name>
  <summary>Falling blocks, two snakes and a network match</summary>
  <summary xml:lang="es">Bloques que caen, dos serpientes y una partida en red</summary>
  <summary xml:lang="fr">Des blocs qui tombent, deux serpents et une partie en réseau</summary>
  <summary xml:lang="de">Fallende Blöcke, zwei Schlangen und eine Netzwerkpartie</summary>
  <summary xml:lang="pt_BR">Blocos que caem, duas cobras e uma partida em rede</summary>
  <summary xml:lang="ru">Падающие блоки, две змейки и сетевой матч</summary>
  <summary xml:lang="ja">落ちものパズル、2つのヘビゲーム、ネットワーク対戦</summary>
  <summary xml:lang="zh_CN">下落方块、两款贪吃蛇和一款联机对战</summary>
  <developer_name>The Gridcade authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Four arcade games in one window, with high scores, replays and matches against friends or bots. It works offline and needs no account.</p>
    <p xml:lang="es">Cuatro juegos de arcade en una ventana, con récords, repeticiones y partidas contra amigos o bots. Funciona sin conexión y no necesita cuenta.</p>
    <p xml:lang="fr">Quatre jeux d’arcade dans une seule fenêtre, avec meilleurs scores, rediffusions et parties contre des amis ou des robots. Fonctionne hors ligne et sans compte.</p>
    <p xml:lang="de">Vier Arcade-Spiele in einem Fenster, mit Bestenlisten, Wiederholungen und Partien gegen Freunde oder Bots. Läuft offline und ohne Konto.</p>
    <p xml:lang="pt_BR">Quatro jogos de fliperama em uma janela, com recordes, replays e partidas contra amigos ou bots. Funciona sem internet e não exige conta.</p>
    <p xml:lang="ru">Четыре аркадные игры в одном окне: рекорды, повторы и матчи с друзьями или ботами. Работает без интернета и без учётной записи.</p>
    <p xml:lang="ja">1つのウィンドウに4つのアーケードゲーム。ハイスコア、リプレイ、友だちやボットとの対戦を楽しめます。オフラインで動作し、アカウントは不要です。</p>
    <p xml:lang="zh_CN">一个窗口，四款街机游戏，带有高分榜、回放以及与朋友或机器人的对战。可离线运行，无需账号。</p>
    <ul>
      <li>Tetris, in a classic mode and several modern ones</li>
      <li xml:lang="es">Tetris, con un modo clásico y varios modernos</li>
      <li xml:lang="fr">Tetris, avec un mode classique et plusieurs modes modernes</li>
      <li xml:lang="de">Tetris, in einem klassischen und mehreren modernen Modi</li>
      <li xml:lang="pt_BR">Tetris, com um modo clássico e vários modernos</li>
      <li xml:lang="ru">Tetris: классический режим и несколько современных</li>
      <li xml:lang="ja">Tetris：クラシックモードと複数のモダンモード</li>
      <li xml:lang="zh_CN">Tetris：经典模式和多种现代模式</li>
      <li>Snake, on a field of the size that you choose</li>
      <li xml:lang="es">Snake, en un campo del tamaño que elijas</li>
      <li xml:lang="fr">Snake, sur un terrain de la taille de votre choix</li>
      <li xml:lang="de">Snake, auf einem Feld in frei wählbarer Größe</li>
      <li xml:lang="pt_BR">Snake, em um campo do tamanho que você escolher</li>
      <li xml:lang="ru">Snake: на поле выбранного вами размера</li>
      <li xml:lang="ja">Snake：好きな広さのフィールドで</li>
      <li xml:lang="zh_CN">Snake：场地大小由你选择</li>
      <li>Snake Overflow, which crawls over block worlds in 3D, and over any MagicaVoxel model</li>
      <li xml:lang="es">Snake Overflow, que recorre mundos de bloques en 3D y cualquier modelo de MagicaVoxel</li>
      <li xml:lang="fr">Snake Overflow, qui parcourt des mondes de blocs en 3D et tout modèle MagicaVoxel</li>
      <li xml:lang="de">Snake Overflow, das über Blockwelten in 3D und jedes MagicaVoxel-Modell kriecht</li>
      <li xml:lang="pt_BR">Snake Overflow, que percorre mundos de blocos em 3D e qualquer modelo do MagicaVoxel</li>
      <li xml:lang="ru">Snake Overflow: змейка ползает по трёхмерным мирам из блоков и любым моделям MagicaVoxel</li>
      <li xml:lang="ja">Snake Overflow：3Dのブロックの世界や、MagicaVoxelのモデルの上を進むヘビ</li>
      <li xml:lang="zh_CN">Snake Overflow：在 3D 方块世界和任意 MagicaVoxel 模型上爬行</li>
      <li>Deny and Conquer, a race for boxes between two to four players or bots</li>
      <li xml:lang="es">Deny and Conquer, una carrera por las casillas entre dos y cuatro jugadores o bots</li>
      <li xml:lang="fr">Deny and Conquer, une course aux cases pour deux à quatre joueurs ou robots</li>
      <li xml:lang="de">Deny and Conquer, ein Wettlauf um Felder für zwei bis vier Spieler oder Bots</li>
      <li xml:lang="pt_BR">Deny and Conquer, uma corrida por casas entre dois a quatro jogadores ou bots</li>
      <li xml:lang="ru">Deny and Conquer: борьба за клетки, от двух до четырёх игроков или ботов</li>
      <li xml:lang="ja">Deny and Conquer：2〜4人のプレイヤーやボットによるマスの取り合い</li>
      <li xml:lang="zh_CN">Deny and Conquer：两到四名玩家或机器人争夺方格</li>
    </ul>
    <p>Tetris is a trademark of its owner, with whom this project is not affiliated.</p>
    <p xml:lang="es">Tetris es una marca de su propietario, con quien este proyecto no tiene relación.</p>
    <p xml:lang="fr">Tetris est une marque de son propriétaire, auquel ce projet n’est pas affilié.</p>
    <p xml:lang="de">Tetris ist eine Marke ihres Inhabers, mit dem dieses Projekt nicht verbunden ist.</p>
    <p xml:lang="pt_BR">Tetris é uma marca de seu proprietário, com quem este projeto não tem vínculo.</p>
    <p xml:lang="ru">Tetris — товарный знак своего владельца, с которым этот проект не связан.</p>
    <p xml:lang="ja">Tetrisはその所有者の商標であり、本プロジェクトは所有者とは関係ありません。</p>
    <p xml:lang="zh_CN">Tetris 是其所有者的商标，本项目与其无关联。</p>
  </description>
  <launchable type="desktop-id">@ID@.desktop</launchable>
  <provides>
    <binary>gridcade</binary>
  </provides>
  <recommends>
    <control>keyboard</control>
    <control>pointing</control>
  </recommends>
  <supports>
    <control>gamepad</control>
  </supports>
  <languages>
    <lang>en</lang>
    <lang>es</lang>
    <lang>fr</lang>
    <lang>de</lang>
    <lang>pt_BR</lang>
    <lang>ru</lang>
    <lang>ja</lang>
    <lang>zh_CN</lang>
  </languages>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@">
      <description>
        <p>Every game seats four, by keyboard, gamepad, bot or network. Tetris has Dig and figures for racers, and both snake games have a gentle pace. The window speaks eight languages, in model-made translations.</p>
        <p xml:lang="es">Todos los juegos admiten cuatro jugadores, con teclado, mando, bot o red. Tetris incluye un modo de excavar y datos para competir, y los dos juegos de serpiente tienen un ritmo tranquilo. La ventana habla ocho idiomas, con traducciones hechas por un modelo.</p>
        <p xml:lang="fr">Chaque jeu accueille quatre joueurs, au clavier, à la manette, en bot ou en réseau. Tetris a un mode de creusage et des chiffres pour la course, et les deux jeux de serpent ont un rythme tranquille. La fenêtre parle huit langues, traduites par un modèle.</p>
        <p xml:lang="de">Jedes Spiel hat vier Plätze, per Tastatur, Gamepad, Bot oder Netzwerk. Tetris bietet Graben und Werte fürs Spiel auf Zeit, und beide Schlangenspiele haben ein sanftes Tempo. Das Fenster spricht acht Sprachen, übersetzt von einem Modell.</p>
        <p xml:lang="pt_BR">Todos os jogos têm quatro lugares, por teclado, controle, bot ou rede. O Tetris tem um modo de escavar e números para quem corre, e os dois jogos de cobra têm um ritmo tranquilo. A janela fala oito idiomas, em traduções feitas por um modelo.</p>
        <p xml:lang="ru">В каждой игре четыре места: клавиатура, геймпад, бот или сеть. В Tetris есть Раскопки и показатели для игры на время, а в обеих змейках — спокойный режим. Окно говорит на восьми языках; переводы сделаны моделью.</p>
        <p xml:lang="ja">どのゲームも、キーボード、ゲームパッド、ボット、ネットワークで4人まで遊べます。Tetris には掘りとタイムアタック用の数値が、2つのヘビのゲームには「のんびり」があります。画面は8言語に対応し、翻訳はモデルによるものです。</p>
        <p xml:lang="zh_CN">每个游戏都可供四人游玩，支持键盘、手柄、机器人和网络。Tetris 有挖掘模式和竞速数据，两款贪吃蛇都有轻松速度。界面支持八种语言，译文由模型生成。</p>
      </description>
    </release>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
