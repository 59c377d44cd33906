// Made by `npm run levels`. Beside each picture is the idea that it was chosen for.
export const PICTURES = {
  square: [
    '***o/?*.?/?.*o/o.*.', // 1: one number at a time; effort 0
    '**???/oo.?*/****./*o..?/o*.o.', // 2: the last mines are counted; effort 12
    'o?..o/*.?*o/.**?./?*.**/**?o.', // 3: one number within another; effort 6
    '*?.??/***o*/.?*o./*o**o/o.?.o', // 4: one number within another; effort 12
    'o*o.*/?.*.*/*o..?/.*.oo/.**??/.*o**', // 5: a squeeze between two numbers; effort 17
    '?o?.oo/*o?***/.?.*.?/*o*.*./**..**/..o?*o', // 6: distant numbers compared; effort 23
    '*.o**o/*.?.**/.?o***/?*...*/.?*o.*/.o.o?.', // 7: no free first move; effort 29
    '?..o*./*.o**o/?.***./**o..?/o*o**o/o?*o.?', // 8: large numbers compared; effort 33
    '*o**o./o*ooo*/??.**./*?.?*./.o*.?o/o.***?', // 9: thought to the very end; effort 39
    'o.o?*o/.*o?o?/..*??./?..*o./******/o**o*.', // 10: one pair feeds the next; effort 46
    'o*?**./*...**/*..o*o/.*o..*/?o?*.*/.o...*/??.**o', // 11: a squeeze between two numbers; effort 54
    'o*o.?*/***o.*/?...**/*o.*.o/?..**o/*.*.o?/..o?o*', // 12: no free first move; effort 59
    '?*????o/**oo*.*/*.o*o.*/*?...??/*..o**o/*.*o.?./.o****.', // 13: distant numbers compared; effort 69
    '**oo?*?/.o*?.??/o***o.o/..*?**./*.o..*./*o?*o.o/**o*..*', // 14: large numbers compared; effort 79
    '*o**oo*/*?**o../*?o..*./**..**./..o*.?./o*....*/o.o.*.?/*??.?**', // 15: thought to the very end; effort 78
    '.*.*.**/**....o/?o*?.*./.*.o..?/oo...o*/?**.***/..**o*?/o?*o*o.', // 16: a squeeze between two numbers; effort 83
    '*?.?**o/..**.../.....*./**o****/o*...**/o*.o*?*/.*.*.../o..?..o', // 17: one pair feeds the next; effort 86
    '.o...o*/*.**o**/o*oo*.o/..*****/o*o?o?*/o..o..*/*.*.*o?/?o...*.', // 18: a short supposition; effort 105
    '***.*o./*o?.*o./ooo*.*./****.../**.?..*/o.o..oo/?*o*..*/oo..*.*', // 19: groups add up to the count; effort 86
    '*?*.o.o/...***o/o.*oo*./*.o***o/o.o*..*/o*..*oo/.**..**/..*.o?.', // 20: a longer supposition; effort 86
    '?o.**?*/o*.?.../*.*o.o?/..***.*/o*.**o*/oo*?.o*/o.*.*o?/.*o?..?/o*o***.', // 21: no free first move; effort 107
    '*o.*.?*/..**o?*/*o*.**o/.?.o***/o??.o?./*o*.*.*/***?.oo/o*....o/o*o??.*', // 22: a short supposition; effort 130
    'o*o*.??/**ooo.*/o**.*.?/*.*...*/o*.**o./*.?.o**/?.**o*./..?.oo./o**o*o?', // 23: groups add up to the count; effort 138
    '*??***o/.?o*.*o/*.*.o.*/*.oo*../?*oo*../o*o...*/***.o.*/...?*??/o.o***o', // 24: a pair inside a supposition; effort 147
    'o*.o.*o*/o*.*.*.?/?.***o*o/o.o?.*oo/o*.oo**o/...*...*/*...*.../?*.*..**/?.*.*?**', // 25: a longer supposition; effort 154
    'oo*o??o*/**....o*/*oo**.*?/..*?..o*/.*.*.*../.o?*oo../*..*.***/.*o*?.oo/o*o**..*', // 26: the count breaks a supposition; effort 140
    '*.o**.?*/***...**/.o**...o/*o*?.o**/.*o?oo.?/*?***.?./o?.?o.?./.*...*o*/.oo.****/.*o*oo.?', // 27: one pair feeds the next; effort 157
    '**.o.*?*/**..o.**/?**?.*oo/oo?o.***/o.*?o*??/.*.**?o*/.*o?..../...?.o*o/*o.?*..*/o**.*.*o', // 28: a short supposition; effort 165
    '.**.o*.*/o...*o**/o?.**o*./..?.*.**/o*.*oo.*/***..*.*/..*oo*.?/?.*ooo.*/?o.*?.**/?*?o..o.', // 29: groups add up to the count; effort 179
    '*?*.**o*/*....*.o/?o.*ooo?/.*....../..o*oo*./o.*.*.*./***.*.../o*o**..*/*....oo*/*.**.?**', // 30: a pair inside a supposition; effort 174
  ],
  hex: [
    '*o*?/***o/?.*./o..?', // 1: one number at a time; effort 0
    'o.o*?/.*.**/...../.*.**/*o?*?', // 2: the last mines are counted; effort 12
    '**?.o/..o*./*..**/.*..*/o.*oo', // 3: one number within another; effort 9
    'o.o../***o*/*o*?./*.*.o/.o*..', // 4: one number within another; effort 18
    '.oo.*/*.*.*/*o*../o?o.*/**.o./*.?.*', // 5: a squeeze between two numbers; effort 18
    '.o*oo./*.***o/..o*o*/.?**.o/.*.*../*.o.*.', // 6: distant numbers compared; effort 27
    '*o*.?./*.o**o/..*o*./**o.o?/o*.**./.o..*?', // 7: no free first move; effort 27
    '.*.o**/o?*o.*/*o.*o./.?*o.*/.?**?*/o.*o..', // 8: large numbers compared; effort 36
    '*.o.../**o*?o/***?*./*o.*o*/.*o.?o/oo?.*.', // 9: thought to the very end; effort 36
    '*o.?.o/*o..*?/*??.o./**.?*o/*.o.o./**o***', // 10: one pair feeds the next; effort 45
    '?.o*o?/o**?o?/o.*.o*/*..**?/.o..o*/o**.**/**..o.', // 11: a squeeze between two numbers; effort 48
    '.*?o../*oo*?./o.**o*/.*.o../?.**o*/.*.*o*/*o*.o?', // 12: no free first move; effort 57
    'o.o*.o./*.o.*.?/?**.*.o/*o?.*.*/o**o.*./*?***o*/..oo*?o', // 13: distant numbers compared; effort 66
    'o...**o/*..*o../**..o*?/..*****/o..o.*./?*o?o.o/..***o*', // 14: large numbers compared; effort 75
    '.o..***/?*o*.**/?o**o../o*o.*o./*.*..??/oo?.o../o*..*.*/***ooo*', // 15: thought to the very end; effort 72
    '.***o.?/o...*../?oo.o*./.*?**?./**oo**./.*o?o.*/**.*.*./.o.**.o', // 16: a squeeze between two numbers; effort 75
    '.o?*o**/*..?.o*/.o**..*/o*?*o.?/?o..?**/**.**o*/*oo?o.o/o?*o*..', // 17: one pair feeds the next; effort 72
    '?**o***/*.o...o/.?*...*/?ooo*.*/***o*?./oo*..o./*..o*o./.o*.**.', // 18: a short supposition; effort 95
    '.?***?*/oo*.o.o/.o..*?*/.*o?.o*/?o*.?.o/*?...**/o*o*??*/*.o*o**', // 19: groups add up to the count; effort 105
    '**.o**./**....o/oo***oo/o?o*o*./*o*..../.*.o.*./***?*?o/o...o?*', // 20: a longer supposition; effort 91
    '****o?o/*o*??o*/*..*.o./o*o?.**/.?.**o?/**...oo/*o.o*.*/..oo.../*??***o', // 21: no free first move; effort 117
    'o?*o.**/.**o.o*/*...o?*/*.**.**/.**oo**/o...o?o/.?.o.**/?*?*oo*/?o.?*.o', // 22: a short supposition; effort 125
    'o..?**./**.**.o/.o*o??o/o*..?o*/.o?o*.*/..*.o../*o.**../*?**oo*/*oo***?', // 23: groups add up to the count; effort 137
    '*o..*o*/*.o**?./*.o??o*/*o*...o/oo.?o**/...*o.*/?**..*./..o**oo/.o***.*', // 24: a pair inside a supposition; effort 135
    '****?.*./o*.*o.?./*?o*.**./*?o*o*.o/.*.o..o*/o*o.*.?./*o*?*.*?/.o..*oo*/.o*?ooo*', // 25: a longer supposition; effort 153
    '**.*o?**/o.?o...*/**.oo..?/?.*.*.*o/*o.*..?*/o.*?oo?*/.*o**.o./**oo*.*o/?o.?o***', // 26: the count breaks a supposition; effort 165
    '**o**o?./.o..o*o./..*oo..o/ooo****?/*o...**o/*?o*oo.o/**..*..*/.o*..?.*/o?*...*?/?*****o*', // 27: one pair feeds the next; effort 169
    '*.*?.*oo/..oo.?o./..**?.**/oo**..**/.****.o?/*o**o??*/..o.o.**/.o**.?*o/*.?o**o./*o.o*...', // 28: a short supposition; effort 178
    '.?o?*o*o/.*o***o./.o?oo.*./*o..*o?*/*o.*?.../**.*??.*/*.*o.**./oo.***o./**.*.o.*/*o?.*o..', // 29: groups add up to the count; effort 175
    '.*o.?..o/?**.?*.*/.*o?*.oo/*o*o?.?*/...*oo.?/?.o*****/..*o?*o./.o.*.oo*/*.****.o/oo**o*?*', // 30: a pair inside a supposition; effort 190
  ],
  cross: [
    'o?o*/o**./o..*/*.*.', // 1: one number at a time; effort 0
    'o*o../***??/o?.**/...*./.**??', // 2: the last mines are counted; effort 12
    '.?*../**?.*/o*..?/oo***/*o?.?', // 3: one number within another; effort 9
    '*.*.*/**.*./ooo.*/oo..o/*.?.*', // 4: one number within another; effort 18
    '?.*../**o../*o.**/o**.o/*.**./..o.o', // 5: a squeeze between two numbers; effort 18
    'o..***/??o*../.**o*o/*?*.*o/..**.*/o.....', // 6: distant numbers compared; effort 27
    '*.oo**/.o**?./?*ooo*/*?o**./.**..o/..o?*.', // 7: no free first move; effort 27
    '*o*o.*/?.*o../o***o./o..*.?/**o**o/.?.?*?', // 8: large numbers compared; effort 36
    '****o*/oo*..*/o?.?**/.**ooo/.*?.o*/?.?o..', // 9: thought to the very end; effort 36
    '.?**?./oo.o**/..o*?*/.*?.*o/**?o*o/..**oo', // 10: one pair feeds the next; effort 48
    '.?*o*o/**..o*/*...o./..o..*/*o**?o/*?.?**/*oo..*', // 11: a squeeze between two numbers; effort 57
    '.*.o**/o*?.*o/o..?.*/....../****.*/ooo**./o?*.*?', // 12: no free first move; effort 57
    '..**o**/*o*.o??/....o.o/*?**.?*/.*?..**/*o..oo?/.*.***o', // 13: distant numbers compared; effort 54
    '*...**./..oo?.?/.***.**/.*.*.?./o?*ooo*/o*?**.o/.*oo*.*', // 14: large numbers compared; effort 66
    '*..o*?o/o.*?.o*/.*.**.*/**?oo.?/*?.**.?/o.o*?*o/...*?o?/?*.***?', // 15: thought to the very end; effort 72
    '*o*..**/.*.o*o./o**.?o./?oo.o*o/?.*.o*./*?.*.*o/*.*o*?./.*o**??', // 16: a squeeze between two numbers; effort 75
    '?.**??*/o...?**/**.*.*./?**o.**/**oo..*/o?ooo?./o*.oo../*.o.**.', // 17: one pair feeds the next; effort 84
    'o.*.***/?o..?o./.?****o/*.oo.?./??*o*o*/*..*o*./..?oo**/o**.?.*', // 18: a short supposition; effort 97
    '?o.*o**/?o**o*./??o.*../**..o*./.o***.*/.o*.o../o*.o.o*/o*?..**', // 19: groups add up to the count; effort 122
    '*oo?*.o/.*oo.../**o***./.?o.*.*/?**.**?/*?.*.*?/o.?.o.?/..*o**?', // 20: a longer supposition; effort 122
    '.oo?*.o/*.*?o*o/?**oo*./.*.***./*..***?/?..ooo*/?**.*../...*.**/*oo?oo?', // 21: no free first move; effort 115
    '*.*?o.*/*oo*o*./o....*o/**.*??o/..o.o*./*o.o?*./*?****o/.*.o?.*/o.*.**?', // 22: a short supposition; effort 130
    '*oo*.o*/??.o*.*/***.?*./*..?o.o/o.?.**o/*o.o**./?*.*.*./*o**.../.*o..o*', // 23: groups add up to the count; effort 144
    '.?..*o*/..o**.?/o*o*.o./o***o*./*o*?**?/o*?o*o?/?*..?*o/*?..**o/oo.**?.', // 24: a pair inside a supposition; effort 148
    'o*o.o.../o****.?o/.*o*.**o/.o*?o*.*/*?*.*?.*/....**.*/.*?oo*.o/**..o?../*o*?*??.', // 25: a longer supposition; effort 167
    '..**o***/o*?.*o.?/o******./.*?o*.*?/*..?..*o/*o.?o??*/*?*.*oo./.*.*..o./...*...?', // 26: the count breaks a supposition; effort 142
    'o*o*?o*./*.o.***./*..o*..o/o*..*.o?/o.*...../*.*?.o**/?**.*oo./oo.?.*?o/o*.?o*?*/..******', // 27: one pair feeds the next; effort 166
    '.?o...**/o****.../*..o**.o/o***.o*./o.*.*?*./*.?o.o*./..**...o/?**o.**o/..*.o.?./...***.*', // 28: a short supposition; effort 175
    '*oo*..*o/**?.*oo?/o*o.**.?/..oo*.o?/.?.o*.??/?*o?**.*/**.o?.o*/*.oo.o.*/*.*o****/**.o?.*.', // 29: groups add up to the count; effort 182
    '.o.?.*.*/**oooo?*/?.**.*?*/.o.o**.o/?.**.*../*o...*.*/o.o.?..?/***...**/o*o**.../**oo?*.*', // 30: a pair inside a supposition; effort 194
  ],
  knight: [
    '****/.*.o/?..?/*.?o', // 1: one number at a time; effort 0
    '?*.o?/.*?../***?*/**..o/*o.?o', // 2: the last mines are counted; effort 12
    '.o.*./.*o../****./.*?o./*ooo*', // 3: one number within another; effort 9
    'o*o.o/..**./o?**./o.*../**.o*', // 4: one number within another; effort 18
    '*..o./***.?/*o.../o**oo/..**./o*o*.', // 5: a squeeze between two numbers; effort 18
    'o.*o**/.*..o?/..*.*o/oo**o./?.?***/...**o', // 6: distant numbers compared; effort 27
    'o.o*?*/.?***./....?o/*..o**/.o****/..o*oo', // 7: no free first move; effort 27
    '?o*.*o/?o**oo/?**.o./*?*.**/*..oo*/*...o.', // 8: large numbers compared; effort 39
    '*??o*./*.oo*./..*.o./.*.*?o/*ooo.*/?.****', // 9: thought to the very end; effort 36
    '?*o*?o/?***../o*.o.*/?*.o.*/.**.??/o*oo*o', // 10: one pair feeds the next; effort 48
    '*.o?*./?.o.**/o?.***/.*.o../?o.o*o/******/.o..?.', // 11: a squeeze between two numbers; effort 48
    '....*o/.***../*.*?.o/.?o?.*/**.**./?*oo.o/*o.**?', // 12: no free first move; effort 57
    '.*?**o*/.o*oo?*/o***..*/?*..o.*/.*o.*.*/*?...o?/*?*?o?.', // 13: distant numbers compared; effort 66
    '??**o*./...?.*o/o.*o*../.*?**.o/.*o**o*/*o.o.../**o.**?', // 14: large numbers compared; effort 66
    '*...o?*/*o..o*./*.*..o?/***o**./.*.o.o./.**o.**/o.o**../o*?o?*.', // 15: thought to the very end; effort 75
    '?***.*o/?.*oo**/**.*.*./ooo*.?./.****o*/...o.oo/?o*oo.?/?*.??o*', // 16: a squeeze between two numbers; effort 75
    '.*o**.*/*o*o.o./o**..*o/o.o.*.*/?.*..../*..*.*./.*o?o../*?*oo**', // 17: one pair feeds the next; effort 84
    '**?oo*?/o*.*.o./*oooo?*/***.*../*..*o.*/*.o.*.?/...*?o*/?o?o*o*', // 18: a short supposition; effort 90
    'o*...**/*?***.*/**?oo.*/*...**./oo*...o/*o...o./?o...../***?*o?', // 19: groups add up to the count; effort 74
    '.o*.*.*/****o**/?.??..*/oo..ooo/.*oo*.*/*.*.o.o/?.*.**?/*.*.?.o', // 20: a longer supposition; effort 94
    '.o*o.**/*?.**o./o...**./*...o**/**.*.*o/.*..*oo/***o.*o/.*.o.?./*...?..', // 21: no free first move; effort 106
    '*??o*../...o..*/.*.o***/*?oo..o/.*oo*o./***o***/**o.?.*/oo*..**/oo*...?', // 22: a short supposition; effort 129
    '??o.?*./*.o*..*/.****.o/**..?../?**.*.*/..o?*oo/*..*.*./*o*.o*./oo.*o*o', // 23: groups add up to the count; effort 122
    '*o*.o?*/?.o*o**/**?...*/....*?*/.o.*.../*o.??o./.o**.**/.**.o*?/o.*o**o', // 24: a pair inside a supposition; effort 160
    '.*o*.**./*?o.*o?./.*o.?o?o/*?..**.*/.?o**o.o/*?*..**./*?...*.*/**o*.o.o/**?o..o*', // 25: a longer supposition; effort 151
    '***..*.?/o*o.*o*o/**o.?.?o/*.*..?o*/*??..o*o/.o..o*../.**.*.../.****?oo/*o?o**o*', // 26: the count breaks a supposition; effort 160
    '***o??.o/**..***./***o.o**/*o*o?*?./o....*?./**.?.o?*/**oo..?o/?*o.*..*/..?o***./?.?.?*?o', // 27: one pair feeds the next; effort 155
    '**.**.*?/*?.*..o./.?*..*o./*....**?/o.o***../o....o*o/.*..*?.*/o*o..**./?.*..**o/*oo*?*o*', // 28: a short supposition; effort 168
    '*?o.***o/*.?*?.o*/*?.?..*./?.*o*.*./*.*oo.o?/o**....*/oo...*../oo.*.?**/*..*..*./o****?*?', // 29: groups add up to the count; effort 190
    'o?*..*../oo*??o**/.**o*..*/?o*...o*/o***oo.*/.o**.*../..*o...*/*.*oo?*?/.?**.o.?/*o*??**o', // 30: a pair inside a supposition; effort 198
  ],
};
