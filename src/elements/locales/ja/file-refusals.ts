import type { FileRefusals } from '../refusals.js';

export const fileRefusals: FileRefusals = {
  badBoard: () => '盤面を読み込めません。',
  badPosition: () => '局面を読み込めません。',
  badReplay: () => 'リプレイを読み込めません。',
  fileTooLarge: ({ mb, limit }) => `ファイルが${mb} MBあります。上限は${limit} MBです。`,
  emptyFile: () => '中身が空です。',
  notUtf8: () => '既知の文字コードのテキストではありません。ファイルをUTF-8で保存してください。',
  tooLongForBoard: () => '盤面にしては長すぎます。盤面の幅と高さは、それぞれ1〜255です。',

  line: ({ line }) => `${line}行目`,
  row: ({ row }) => `盤面の${row}行目`,
  rowOfLine: ({ line, row }) => `${line}行目（盤面の${row}行目）`,
  byte: ({ byte }) => `バイト位置${byte}`,
  theWidth: () => '幅',
  theHeight: () => '高さ',
  widthAt: ({ place }) => `${place}の幅`,
  heightAt: ({ place }) => `${place}の高さ`,
  minesAt: ({ place }) => `${place}の地雷数`,

  noRows: () => '「*」と「.」でできた行がありません。',
  strayInGrid: ({ place, mark }) => `${place}に${mark}があります。地雷は「*」、安全なマスは「.」で表します。`,
  raggedGrid: ({ place, cells, width }) => `${place}は${cells}マスですが、盤面の1行目は${width}マスです。`,
  positionAsBoard: () => 'これは.mine形式の局面で、地雷の位置は含まれていません。',
  unknownFormat: ({ place }) => `${place}は「*」と「.」の行ではなく、対応するほかの形式の先頭でもありません。`,
  rowNumbers: ({ place }) => `${place}以降の先頭に行番号があります。取り除いてください。`,
  numbersButNoMine: ({ place }) =>
    `${place}に数字がありますが、地雷がありません。地雷は「*」「X」「M」で表し、数字は安全なマスになります。`,
  spacesAsCells: ({ place }) =>
    `${place}は安全なマスをスペースで表しているようですが、余分なスペースと区別できません。「.」か「0」で書いてください。`,

  mbfHeaderCut: ({ end, header }) => `${header}バイトあるMBFヘッダーの途中、バイト位置${end}で終わっています。`,
  mbfLength: ({ mines, length, end }) =>
    `MBFとしては${end < length ? '短すぎます' : '長すぎます'}。ヘッダーによれば地雷${mines}個で${length}バイトのはずですが、バイト位置${end}で終わっています。`,
  mineOffBoard: ({ place, x, y, width, height }) =>
    `${place}：座標${x},${y}の地雷は${width}×${height}の盤面の外です。座標は0,0から${width - 1},${height - 1}までです。`,
  mineTwice: ({ place, x, y }) => `${place}：座標${x},${y}の地雷が重複しています。`,

  tathamId: () => 'これはTatham版MinesのゲームIDです。',
  tathamSave: () => 'これはTathamのパズル集のセーブデータです。',
  boardLink: () => 'これはb=とm=を含むリンクです。',
  noBoardInLink: () => 'このリンクに盤面は含まれていません。リンク先でゲームをファイルに保存し、それを開いてください。',
  badGameId: () => '「9x9:4,4,m」のあとに16進数が続くような形式にしてください。',
  onlyASeed: () =>
    'シードだけで、地雷が含まれていません。元のゲームで最初のマスを開いてから、ゲームIDをコピーするか保存し直してください。',
  otherDigits: ({ width, height, digits, found }) =>
    `${width}×${height}の盤面には${digits}桁必要ですが、実際は${found}桁です。`,
  startIsMined: () => '最初のマスが地雷なので、どこかの桁が間違っています。',
  noSuchLine: ({ key }) => `${key}の行がありません。`,
  otherPuzzle: () => 'Mines以外のゲームです。',
  strayInLink: ({ mark }) => `mに${mark}があります。使えるのは0〜9とa〜vです。`,

  noPositionHeader: () => '9x9x10のように、整数で「幅x高さx地雷数」を表す行がありません。',
  rowsPromised: ({ place, height, rows }) => `${place}の指定は${height}行ですが、実際は${rows}行です。`,
  strayInPosition: ({ place, mark }) => `${place}に${mark}があります。マスは0〜8、H（未開）、F（旗）で表します。`,
  raggedPosition: ({ place, cells, width }) => `${place}は${cells}マスですが、盤面の幅は${width}です。`,

  notRawvf: () =>
    'AVF、EVF 2〜4、RMV、Clone 0.97以降のMVFのどれでもありません。「Board:」の行がないため、RAWVFでもありません。',
  inFormat: ({ format }) => `これは${format}ファイルです。`,
  cutShort: ({ end }) => `途中で切れているか、破損しています。バイト位置${end}より後のデータが足りません。`,
  unknownEvent: ({ place, code }) => `${place}から始まる種類${code}のイベントは再生できません。`,
  unknownEdition: () => '0.97、2006、2007以外のバージョンのCloneで作られています。',
  theVersion: () => 'バージョン',
  theCellSize: () => 'マスのサイズ',
  tooFewRows: ({ height, rows }) => `Heightは${height}ですが、盤面には${rows}行しかありません。`,
  tooManyRows: ({ place, height }) => `${place}にも盤面が続いていますが、Heightは${height}です。`,
  otherWidth: ({ place, cells, width }) => `${place}は${cells}マスですが、Widthは${width}です。`,
  otherMines: ({ stated, mines }) => `Minesは${stated}ですが、盤面の地雷は${mines}個です。`,
  clickWithoutPlace: ({ place }) => `${place}のクリックに位置がありません。末尾に「(40 24)」のような座標が必要です。`,
  foreignRules: ({ option }) => `通常のマインスイーパーとはルールが異なる「${option}」でプレイされています。`,
  doesNotWin: () =>
    'クリアと記録されていますが、イベントを再生してもクリアになりません。途中で切れているか、ルールが異なる可能性があります。',
  stopsShort: () => '途中で切れています。記録されたタイムより前にイベントが途切れ、ゲームが終わっていません。',
  tooManyMoves: ({ limit }) => `リプレイが上限の${limit}手を超えています。`,
  nothingToWrite: () => 'このゲームはまだマスを開いていないため、リプレイがありません。',
  tooLongToWrite: () => 'リプレイに保存できるのは、49日以内のゲームです。',
  nothingOpened: () => 'マスを開くイベントがありません。',
};
