<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
  <context>
    <name>conquian</name>
    <message>
      <location filename="../../conquian_desktop/app.py" />
      <source>Something went wrong in the program. The details are in {file}.</source>
      <translation>حدث خطأ في البرنامج. التفاصيل في {file}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/cli/commands/answers.py" />
      <source>No seat is to move: the deal is over, or a reshuffle is due.</source>
      <translation>ليس الدور على أحد: انتهت التوزيعة، أو حان خلط الأوراق من جديد.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/cli/commands/answers.py" />
      <source>This record has no seat {seat}: its seats are 0 to {last}.</source>
      <translation>ليس في هذا السجل مقعد {seat}: مقاعده من 0 إلى {last}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/cli/self_test/contents.py" />
      <source>Undo</source>
      <translation>تراجع</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/review.py" />
      <source>Best move</source>
      <translation>أفضل حركة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/review.py" />
      <source>Fine</source>
      <comment>grade of a move</comment>
      <translation>جيدة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/review.py" />
      <source>Slip</source>
      <translation>هفوة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/review.py" />
      <source>Mistake</source>
      <translation>خطأ</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>The cards ran your way.</source>
      <translation>جاء الورق في صالحك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>The cards ran about evenly.</source>
      <translation>جاء الورق متكافئًا تقريبًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>The cards ran against you.</source>
      <translation>جاء الورق ضدك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You had no real choice to make.</source>
      <translation>لم يكن أمامك اختيار حقيقي.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>Good moves: {good} of {n} choices.</source>
      <translation>
        <numerusform>الحركات الجيدة: {good} من {n}.</numerusform>
        <numerusform>الحركات الجيدة: {good} من {n}.</numerusform>
        <numerusform>الحركات الجيدة: {good} من {n}.</numerusform>
        <numerusform>الحركات الجيدة: {good} من {n} اختيارات.</numerusform>
        <numerusform>الحركات الجيدة: {good} من {n} اختيارًا.</numerusform>
        <numerusform>الحركات الجيدة: {good} من {n} اختيار.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You went out first, but lost the match.</source>
      <translation>أنهيتَ أولًا، لكنك خسرتَ المباراة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You didn't go out, but won the match.</source>
      <translation>لم تُنهِ الجولة، لكنك فزتَ بالمباراة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You had no real choice to make: this deal was out of your hands.</source>
      <translation>لم يكن أمامك اختيار حقيقي: لم يكن الأمر بيدك هذه المرة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>Nobody won, and you played without a slip.</source>
      <translation>لم يفز أحد، ولعبت بلا هفوة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You won, and played without a slip.</source>
      <translation>فزت، ولعبت بلا هفوة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You lost, but played without a slip: the cards cost you.</source>
      <translation>خسرت، لكنك لعبت بلا هفوة: الورق هو السبب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You lost, but played without a slip.</source>
      <translation>خسرت، لكنك لعبت بلا هفوة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>Nobody won, and there was better play to be found.</source>
      <translation>لم يفز أحد، وكان بالإمكان لعب أفضل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You won, but the cards made up for your play.</source>
      <translation>فزت، لكن حظ الورق عوّض عن لعبك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You won, though there was better play to be found.</source>
      <translation>فزت، مع أنه كان بالإمكان لعب أفضل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You lost: the cards cost you more than your choices did.</source>
      <translation>خسرت: كلّفك الورق أكثر مما كلّفتك اختياراتك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You lost: your choices cost you more than the cards did.</source>
      <translation>خسرت: كلّفتك اختياراتك أكثر مما كلّفك الورق.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/built_in.py" />
      <source>Spanish</source>
      <comment>deck</comment>
      <translation>إسباني</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/built_in.py" />
      <source>Spanish, antique</source>
      <comment>deck</comment>
      <translation>إسباني عتيق</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/built_in.py" />
      <source>Spanish, large print</source>
      <comment>deck</comment>
      <translation>إسباني بخط كبير</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/built_in.py" />
      <source>French</source>
      <comment>deck</comment>
      <translation>فرنسي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/built_in.py" />
      <source>French, large print</source>
      <comment>deck</comment>
      <translation>فرنسي بخط كبير</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/errors.py" />
      <source>{file} can't be read: {cause}</source>
      <translation>تعذّرت قراءة {file}: {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/errors.py" />
      <source>{file} can't be written: {cause}</source>
      <translation>تعذّرت كتابة {file}: {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/bundles.py" />
      <source>{entry} in {file} leads outside the deck's folder.</source>
      <translation>المسار {entry} في {file} يؤدي إلى خارج مجلد الطقم.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/bundles.py" />
      <source>{file} is not an ordinary file.</source>
      <translation>الملف {file} ليس ملفًا عاديًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/bundles.py" />
      <source>{file} is damaged or incomplete, and can't be unzipped.</source>
      <translation>الملف {file} تالف أو ناقص، ولا يمكن فك ضغطه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/bundles.py" />
      <source>{file} is packed in an unusual way. Unzip it and import the folder.</source>
      <translation>الملف {file} مضغوط بطريقة غير معتادة. فك ضغطه ثم استورد المجلد.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/bundles.py" />
      <source>{file} needs a password. Unzip it and import the folder.</source>
      <translation>الملف {file} يتطلب كلمة مرور. فك ضغطه ثم استورد المجلد.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/decks/importing/card_photos.py" />
      <source>{n} cards were cut out of their pictures.</source>
      <translation>
        <numerusform>لم تُقصّ أي ورقة.</numerusform>
        <numerusform>قُصّت ورقة واحدة من صورتها.</numerusform>
        <numerusform>قُصّت ورقتان من صورتيهما.</numerusform>
        <numerusform>قُصّت {n} أوراق من صورها.</numerusform>
        <numerusform>قُصّت {n} ورقة من صورها.</numerusform>
        <numerusform>قُصّت {n} ورقة من صورها.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/decks/importing/card_photos.py" />
      <source>No card was found in {n} pictures: {files}. Press “Correct the outlines…” and click each card.</source>
      <translation>
        <numerusform>لم نجد ورقة في: {files}. اضغط «صحّح حدود الأوراق…» وانقر الورقة.</numerusform>
        <numerusform>لم نجد ورقة في صورة واحدة: {files}. اضغط «صحّح حدود الأوراق…» وانقر الورقة.</numerusform>
        <numerusform>لم نجد ورقة في صورتين: {files}. اضغط «صحّح حدود الأوراق…» وانقر كل ورقة.</numerusform>
        <numerusform>لم نجد ورقة في {n} صور: {files}. اضغط «صحّح حدود الأوراق…» وانقر كل ورقة.</numerusform>
        <numerusform>لم نجد ورقة في {n} صورة: {files}. اضغط «صحّح حدود الأوراق…» وانقر كل ورقة.</numerusform>
        <numerusform>لم نجد ورقة في {n} صورة: {files}. اضغط «صحّح حدود الأوراق…» وانقر كل ورقة.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/draft.py" />
      <source>Every card, a joker and a back were found.</source>
      <translation>عُثر على كل الأوراق والجوكر والظهر.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/decks/importing/draft.py" />
      <source>{n} pictures are left over. To use one, select a card and pick it from the list.</source>
      <translation>
        <numerusform>بقيت {n} صورة. لاستخدام إحداها حدّد ورقة واخترها من القائمة.</numerusform>
        <numerusform>بقيت صورة واحدة. لاستخدامها حدّد ورقة واخترها من القائمة.</numerusform>
        <numerusform>بقيت صورتان. لاستخدام إحداهما حدّد ورقة واخترها من القائمة.</numerusform>
        <numerusform>بقيت {n} صور. لاستخدام إحداها حدّد ورقة واخترها من القائمة.</numerusform>
        <numerusform>بقيت {n} صورة. لاستخدام إحداها حدّد ورقة واخترها من القائمة.</numerusform>
        <numerusform>بقيت {n} صورة. لاستخدام إحداها حدّد ورقة واخترها من القائمة.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/formats.py" />
      <source>{file} is in the {format} format, which can't be read here. Open it in another program, save it as JPEG or PNG, and import that.</source>
      <translation>الملف {file} بصيغة {format}، ولا يمكن قراءتها هنا. افتحه ببرنامج آخر واحفظه بصيغة JPEG أو PNG، ثم استورد تلك النسخة.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/decks/importing/formats.py" />
      <source>{n} files, such as {file}, are in a format that can't be read here ({format}). Open them in another program, save them as JPEG or PNG, and import those.</source>
      <translation>
        <numerusform>يوجد {n} ملف، مثل {file}، بصيغة لا يمكن قراءتها هنا ({format}). افتحها ببرنامج آخر واحفظها بصيغة JPEG أو PNG، ثم استوردها.</numerusform>
        <numerusform>يوجد ملف واحد، هو {file}، بصيغة لا يمكن قراءتها هنا ({format}). افتحه ببرنامج آخر واحفظه بصيغة JPEG أو PNG، ثم استورده.</numerusform>
        <numerusform>يوجد ملفان، أحدهما {file}، بصيغة لا يمكن قراءتها هنا ({format}). افتحهما ببرنامج آخر واحفظهما بصيغة JPEG أو PNG، ثم استوردهما.</numerusform>
        <numerusform>توجد {n} ملفات، مثل {file}، بصيغة لا يمكن قراءتها هنا ({format}). افتحها ببرنامج آخر واحفظها بصيغة JPEG أو PNG، ثم استوردها.</numerusform>
        <numerusform>يوجد {n} ملفًا، مثل {file}، بصيغة لا يمكن قراءتها هنا ({format}). افتحها ببرنامج آخر واحفظها بصيغة JPEG أو PNG، ثم استوردها.</numerusform>
        <numerusform>يوجد {n} ملف، مثل {file}، بصيغة لا يمكن قراءتها هنا ({format}). افتحها ببرنامج آخر واحفظها بصيغة JPEG أو PNG، ثم استوردها.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Clubs</source>
      <comment>heading: French suit</comment>
      <translation>سباتي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Diamonds</source>
      <comment>heading</comment>
      <translation>ديناري</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Hearts</source>
      <comment>heading</comment>
      <translation>كبة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Spades</source>
      <comment>heading</comment>
      <translation>بستوني</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Clubs</source>
      <comment>heading: Spanish suit, bastos</comment>
      <translation>عصي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Coins</source>
      <comment>heading</comment>
      <translation>ذهب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Cups</source>
      <comment>heading</comment>
      <translation>كؤوس</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Swords</source>
      <comment>heading</comment>
      <translation>سيوف</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Ace</source>
      <comment>heading</comment>
      <translation>آس</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Jack</source>
      <comment>heading: French court</comment>
      <translation>ولد</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Queen</source>
      <comment>heading</comment>
      <translation>بنت</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>King</source>
      <comment>heading</comment>
      <translation>شايب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Jack</source>
      <comment>heading: Spanish court, sota</comment>
      <translation>ولد</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Knight</source>
      <comment>heading</comment>
      <translation>فارس</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Back</source>
      <comment>of a card</comment>
      <translation>الظهر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>, </source>
      <comment>between the items of a list</comment>
      <translation>، </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>The suits were taken to be Spanish, since the numbers stop at 12.</source>
      <translation>عُدّت الأنواع إسبانية لأن الأرقام تقف عند 12.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>The numbers can be read in two ways. In use: “{taken}”. The other: “{other}”.</source>
      <translation>يمكن فهم الأرقام بطريقتين. المعتمدة: «{taken}». والأخرى: «{other}».</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>The meaning of some words in the names was guessed ({words}). Press “Which word is which…” to check.</source>
      <translation>خمّنّا معنى بعض الكلمات في الأسماء ({words}). راجعها في «ما معنى كل كلمة…».</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>There are several sets of pictures ({sets}). In use: {taken}.</source>
      <translation>توجد عدة مجموعات من الصور ({sets}). المعتمدة: {taken}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>{card}: several files claim it ({files}). {file} is used unless you choose another.</source>
      <translation>‏{card}: لهذه الورقة أكثر من ملف ({files}). سيُستخدم {file} ما لم تختر غيره.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>The number cards stop at seven. Only Konkan needs eights, nines and tens, and takes the built-in ones.</source>
      <translation>تنتهي أوراق الأرقام عند السبعة. لا يحتاج إلى الثمانيات والتسعات والعشرات إلا الكونكان، ويأخذها من الطقم المدمج.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>There are no tens. Only Konkan needs them, and takes the built-in ones.</source>
      <translation>لا توجد عشرات. لا يحتاج إليها إلا الكونكان، ويأخذها من الطقم المدمج.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>{n} cards are missing, and so drawn from the built-in deck.</source>
      <translation>
        <numerusform>لا تنقص أي ورقة.</numerusform>
        <numerusform>تنقص ورقة واحدة، فأُخذت من الطقم المدمج.</numerusform>
        <numerusform>تنقص ورقتان، فأُخذتا من الطقم المدمج.</numerusform>
        <numerusform>تنقص {n} أوراق، فأُخذت من الطقم المدمج.</numerusform>
        <numerusform>تنقص {n} ورقة، فأُخذت من الطقم المدمج.</numerusform>
        <numerusform>تنقص {n} ورقة، فأُخذت من الطقم المدمج.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Missing, and so drawn from the built-in deck: {cards}.</source>
      <translation>أوراق ناقصة أُخذت من الطقم المدمج: {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/limits.py" />
      <source>{file} unpacks to over {limit} MB, which is the limit.</source>
      <translation>حجم {file} بعد فك الضغط يتجاوز الحد الأقصى، وهو {limit} ميغابايت.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/limits.py" />
      <source>{file} holds over {limit} files, which is the limit.</source>
      <translation>عدد الملفات في {file} يتجاوز الحد الأقصى، وهو {limit}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/limits.py" />
      <source>{file} has over {limit} megapixels, which is the limit.</source>
      <translation>دقة {file} تتجاوز الحد الأقصى، وهو {limit} ميغابكسل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/limits.py" />
      <source>{file} is too detailed a drawing to be used. Save it as a PNG.</source>
      <translation>تفاصيل الرسم {file} أكثر من أن يُستخدم. احفظه بصيغة PNG.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/numbering.py" />
      <source>Numbers up to 10 are number cards</source>
      <translation>الأرقام حتى 10 أوراق عددية</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/numbering.py" />
      <source>8, 9 and 10 are the courts</source>
      <translation>الأرقام 8 و9 و10 هي الأوراق المصوّرة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/numbering.py" />
      <source>10, 11 and 12 are the courts</source>
      <translation>الأرقام 10 و11 و12 هي الأوراق المصوّرة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/numbering.py" />
      <source>11, 13 and 14 are the courts</source>
      <translation>الأرقام 11 و13 و14 هي الأوراق المصوّرة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/numbering.py" />
      <source>Both 1 and 14 are aces</source>
      <translation>الرقمان 1 و14 كلاهما آس</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/numbering.py" />
      <source>0 is the ace</source>
      <translation>الصفر هو الآس</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/numbering.py" />
      <source>0 is the two, and the ace is last</source>
      <translation>الصفر هو الاثنان، والآس في الآخر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/ordering.py" />
      <source>Suit by suit, from the ace</source>
      <translation>نوعًا بعد نوع، بدءًا بالآس</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/ordering.py" />
      <source>Suit by suit, from the two</source>
      <translation>نوعًا بعد نوع، بدءًا بالاثنين</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/ordering.py" />
      <source>Suit by suit, from the king</source>
      <translation>نوعًا بعد نوع، بدءًا بالشايب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/ordering.py" />
      <source>Rank by rank, from the aces</source>
      <translation>رقمًا بعد رقم، بدءًا بالآسات</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/ordering.py" />
      <source>Rank by rank, from the twos</source>
      <translation>رقمًا بعد رقم، بدءًا بالاثنين</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/ordering.py" />
      <source>Rank by rank, from the kings</source>
      <translation>رقمًا بعد رقم، بدءًا بالشايب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/report.py" />
      <source>No name in {file} tells which card a picture is. The window can import it: drop it there, and you can check the cards' order.</source>
      <translation>لا يدل أي اسم في {file} على ورقة بعينها. تستطيع النافذة استيراده: أفلته عليها لتراجع ترتيب الأوراق.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/sheets.py" />
      <source>The cards of {file} come out in different shapes, so some are probably drawn wrongly. Look them over before you keep the deck.</source>
      <translation>تظهر أوراق {file} بأشكال مختلفة، فلعل بعضها رُسم خطأً. راجعها قبل حفظ الطقم.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/sheets.py" />
      <source>The joker of {file} is not shaped like its other cards, and may look wrong.</source>
      <translation>شكل الجوكر في {file} يختلف عن بقية الأوراق، وقد يظهر مشوّهًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/sheets.py" />
      <source>The back of {file} is not shaped like its cards, and may look wrong.</source>
      <translation>شكل الظهر في {file} يختلف عن شكل الأوراق، وقد يظهر مشوّهًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/sources.py" />
      <source>No card was found in {file}. Pictures need names that tell their rank and suit, such as AS.png, queen_of_hearts.jpg or 12_bastos.svg.</source>
      <translation>لم يُعثر على أي ورقة في {file}. يجب أن يدل اسم الصورة على رتبة الورقة ونوعها، مثل ⁦AS.png⁩ أو ⁦queen_of_hearts.jpg⁩ أو ⁦12_bastos.svg⁩.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/sources.py" />
      <source>{file} holds several decks, such as {one} and {other}. Import one at a time.</source>
      <translation>في {file} عدة أطقم، منها {one} وكذلك {other}. استورد طقمًا واحدًا كل مرة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/sources.py" />
      <source>{file} has a setting called “{key}”, which means nothing here.</source>
      <translation>في {file} إعداد اسمه «{key}»، ولا معنى له هنا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/sources.py" />
      <source>The cards were cut out of the blank space around them.</source>
      <translation>قُصّت الأوراق من الفراغ المحيط بها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/svg.py" />
      <source>{file} is damaged, or is not a picture.</source>
      <translation>الملف {file} تالف أو ليس صورة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/svg.py" />
      <source>{file} refers to an outside file, {other}. Embed that in it, or save it as a PNG.</source>
      <translation>الملف {file} يشير إلى ملف خارجي هو {other}. ضمّنه فيه، أو احفظ الصورة بصيغة PNG.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/themes.py" />
      <source>{file} describes a PySol cardset that is not a 52-card deck.</source>
      <translation>الملف {file} يصف طقم PySol ليس من 52 ورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/unnamed.py" />
      <source>The cards were placed by their order. Check that each row shows the suit that it is named for, and drag it by its name if not. To swap two cards, drag one onto the other.</source>
      <translation>وُضعت الأوراق بحسب ترتيبها. تأكد أن كل صف يعرض النوع المكتوب عنده، وإلا فاسحبه من اسمه. ولتبديل ورقتين اسحب إحداهما إلى الأخرى.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/unnamed.py" />
      <source>The suits did not come out even, so a card may have been missed.</source>
      <translation>لم تتساوَ الأنواع في العدد، فربما فاتت ورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/unnamed.py" />
      <source>There is more than one deck here. Choose yours under “Deck”.</source>
      <translation>هنا أكثر من طقم. اختر طقمك من «الطقم».</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/unnamed.py" />
      <source>Cards found: {count}.</source>
      <translation>الأوراق التي وُجدت: {count}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/library.py" />
      <source>Lattice</source>
      <comment>card back</comment>
      <translation>مشربية</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/library.py" />
      <source>Talavera</source>
      <comment>card back</comment>
      <translation>تالافيرا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/library.py" />
      <source>Zellige</source>
      <comment>card back</comment>
      <translation>زليج</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/library.py" />
      <source>Sunburst</source>
      <comment>card back</comment>
      <translation>شمس</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/manifest.py" />
      <source>{file} has a wrong value for “{key}”. Write it like this: {example}</source>
      <translation>في {file} قيمة خاطئة للحقل «{key}». اكتبها هكذا: {example}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/manifest.py" />
      <source>Line {line} of {file} can't be understood. Write each setting once, like this: {example}</source>
      <translation>تعذّر فهم السطر {line} من {file}. اكتب كل إعداد مرة واحدة، هكذا: {example}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/manifest.py" />
      <source>{file} was made by a newer version of this program.</source>
      <translation>أُنشئ الملف {file} بإصدار أحدث من هذا البرنامج.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/manifest.py" />
      <source>The description of the deck “{deck}” is damaged, so its name or suits may be wrong. To put them right, use Edit a copy. The file is kept: {file}</source>
      <translation>وصف الطقم «{deck}» تالف، فقد يكون اسمه أو أنواعه خطأ. لتصحيحها استخدم «تعديل نسخة». بقي الملف كما هو: {file}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/manifest.py" />
      <source>The deck “{deck}” was stored by a newer version of this program, and may not look as it should. The file is kept: {file}</source>
      <translation>حُفظ الطقم «{deck}» بإصدار أحدث من هذا البرنامج، وقد لا يظهر كما ينبغي. بقي الملف كما هو: {file}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/desktop/system.py" />
      <source>The game needs a graphical desktop, and no display could be opened.</source>
      <translation>تحتاج اللعبة إلى سطح مكتب رسومي، وقد تعذّر فتح أي شاشة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/desktop/system.py" />
      <source>The game needs system libraries that are missing: {libraries}. Install them with: {command}</source>
      <translation>تحتاج اللعبة إلى مكتبات نظام غير موجودة: {libraries}. ثبّتها بالأمر: {command}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/desktop/system.py" />
      <source>A system library that the game needs could not be loaded: {error}</source>
      <translation>تعذّر تحميل مكتبة نظام تحتاج إليها اللعبة: {error}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Rabbit</source>
      <translation>الأرنب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Lays everything down at the first chance.</source>
      <translation>يُنزل كل ما عنده في أول فرصة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Tortoise</source>
      <translation>السلحفاة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Lets useful cards go by, and is slow to lay down.</source>
      <translation>تفوّت أوراقًا نافعة وتتأخر في النزول.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Fox</source>
      <translation>الثعلب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Snatches every card that fits, and in Conquian forces at every chance.</source>
      <translation>يخطف كل ورقة تناسبه، وفي كونكيان اللاتيني يُجبر خصمه كلما استطاع.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Coyote</source>
      <translation>القيوط</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Plays to win whatever the risk, and in Konkan chases Hands.</source>
      <translation>يلعب للفوز مهما كانت المخاطرة، وفي الكونكان يطارد الهاند.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Owl</source>
      <translation>البومة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Hates to lose: takes few risks, and in Conquian plays for the draw.</source>
      <translation>تكره الخسارة: تخاطر قليلًا، وفي كونكيان اللاتيني تلعب للتعادل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Wolf</source>
      <translation>الذئب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Watches your melds, and holds back the cards that you need.</source>
      <translation>يراقب مجموعاتك ويحبس الأوراق التي تحتاجها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Falcon</source>
      <translation>الصقر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Races to finish first, and seldom waits for a better card.</source>
      <translation>يسابق لينهي أولًا، ونادرًا ما ينتظر ورقة أفضل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Jaguar</source>
      <translation>اليغور</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Remembers every card, reads your passes and looks ahead.</source>
      <translation>يتذكر كل ورقة، ويقرأ ما تتركه، ويحسب للحركات القادمة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/levels.py" />
      <source>Easy</source>
      <translation>سهل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/levels.py" />
      <source>Medium</source>
      <comment>level</comment>
      <translation>متوسط</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/levels.py" />
      <source>Hard</source>
      <translation>صعب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/levels.py" />
      <source>Expert</source>
      <translation>خبير</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/principles.py" />
      <source>{principle}: {clause}.</source>
      <translation>{principle}: {clause}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_causes.py" />
      <source>After {rival}, the cards left in play could never complete your hand.</source>
      <translation>بعد {rival} لن تستطيع الأوراق الباقية أن تُكمل يدك أبدًا.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_causes.py" />
      <source>That leaves {n} live cards to win with ({cards}), against {fewer} after {rival}.</source>
      <translation>
        <numerusform>عندها تفوز بأيٍّ من {n} ورقة حية ({cards})، مقابل {fewer} بعد {rival}.</numerusform>
        <numerusform>عندها تفوز بأيٍّ من ورقة حية واحدة ({cards})، مقابل {fewer} بعد {rival}.</numerusform>
        <numerusform>عندها تفوز بأيٍّ من ورقتين حيتين ({cards})، مقابل {fewer} بعد {rival}.</numerusform>
        <numerusform>عندها تفوز بأيٍّ من {n} أوراق حية ({cards})، مقابل {fewer} بعد {rival}.</numerusform>
        <numerusform>عندها تفوز بأيٍّ من {n} ورقة حية ({cards})، مقابل {fewer} بعد {rival}.</numerusform>
        <numerusform>عندها تفوز بأيٍّ من {n} ورقة حية ({cards})، مقابل {fewer} بعد {rival}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_causes.py" />
      <source>That leaves {n} live cards to win with ({cards}); after {rival}, none would.</source>
      <translation>
        <numerusform>عندها تكون في انتظار {n} ورقة حية للفوز ({cards})، وبعد {rival} لا تكفيك أي ورقة.</numerusform>
        <numerusform>عندها تكون في انتظار ورقة حية واحدة للفوز ({cards})، وبعد {rival} لا تكفيك أي ورقة.</numerusform>
        <numerusform>عندها تكون في انتظار ورقتين حيتين للفوز ({cards})، وبعد {rival} لا تكفيك أي ورقة.</numerusform>
        <numerusform>عندها تكون في انتظار {n} أوراق حية للفوز ({cards})، وبعد {rival} لا تكفيك أي ورقة.</numerusform>
        <numerusform>عندها تكون في انتظار {n} ورقة حية للفوز ({cards})، وبعد {rival} لا تكفيك أي ورقة.</numerusform>
        <numerusform>عندها تكون في انتظار {n} ورقة حية للفوز ({cards})، وبعد {rival} لا تكفيك أي ورقة.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_causes.py" />
      <source>With this meld ({cards}) you need {n} more cards from the table, against {more} without it.</source>
      <translation>
        <numerusform>بهذه المجموعة ({cards}) تحتاج إلى {n} ورقة أخرى من الأرض، مقابل {more} من دونها.</numerusform>
        <numerusform>بهذه المجموعة ({cards}) تحتاج إلى ورقة واحدة أخرى من الأرض، مقابل {more} من دونها.</numerusform>
        <numerusform>بهذه المجموعة ({cards}) تحتاج إلى ورقتين أخريين من الأرض، مقابل {more} من دونها.</numerusform>
        <numerusform>بهذه المجموعة ({cards}) تحتاج إلى {n} أوراق أخرى من الأرض، مقابل {more} من دونها.</numerusform>
        <numerusform>بهذه المجموعة ({cards}) تحتاج إلى {n} ورقة أخرى من الأرض، مقابل {more} من دونها.</numerusform>
        <numerusform>بهذه المجموعة ({cards}) تحتاج إلى {n} ورقة أخرى من الأرض، مقابل {more} من دونها.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_causes.py" />
      <source>You then need {n} more cards from the table, against {more} after {rival}.</source>
      <translation>
        <numerusform>عندها تحتاج إلى {n} ورقة أخرى من الأرض، مقابل {more} بعد {rival}.</numerusform>
        <numerusform>عندها تحتاج إلى ورقة واحدة أخرى من الأرض، مقابل {more} بعد {rival}.</numerusform>
        <numerusform>عندها تحتاج إلى ورقتين أخريين من الأرض، مقابل {more} بعد {rival}.</numerusform>
        <numerusform>عندها تحتاج إلى {n} أوراق أخرى من الأرض، مقابل {more} بعد {rival}.</numerusform>
        <numerusform>عندها تحتاج إلى {n} ورقة أخرى من الأرض، مقابل {more} بعد {rival}.</numerusform>
        <numerusform>عندها تحتاج إلى {n} ورقة أخرى من الأرض، مقابل {more} بعد {rival}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_causes.py" />
      <source>Taking would tie up cards of yours ({tied}), and lose the use of {n} live cards ({cards}).</source>
      <translation>
        <numerusform>أخذها يقيّد أوراقًا من يدك ({tied})، فتضيع عليك الاستفادة من {n} ورقة حية ({cards}).</numerusform>
        <numerusform>أخذها يقيّد أوراقًا من يدك ({tied})، فتضيع عليك الاستفادة من ورقة حية واحدة ({cards}).</numerusform>
        <numerusform>أخذها يقيّد أوراقًا من يدك ({tied})، فتضيع عليك الاستفادة من ورقتين حيتين ({cards}).</numerusform>
        <numerusform>أخذها يقيّد أوراقًا من يدك ({tied})، فتضيع عليك الاستفادة من {n} أوراق حية ({cards}).</numerusform>
        <numerusform>أخذها يقيّد أوراقًا من يدك ({tied})، فتضيع عليك الاستفادة من {n} ورقة حية ({cards}).</numerusform>
        <numerusform>أخذها يقيّد أوراقًا من يدك ({tied})، فتضيع عليك الاستفادة من {n} ورقة حية ({cards}).</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_causes.py" />
      <source>Taking would cost you {card}, and with it the use of {n} live cards ({cards}).</source>
      <translation>
        <numerusform>أخذها يكلّفك {card}، فتضيع عليك الاستفادة من {n} ورقة حية ({cards}).</numerusform>
        <numerusform>أخذها يكلّفك {card}، فتضيع عليك الاستفادة من ورقة حية واحدة ({cards}).</numerusform>
        <numerusform>أخذها يكلّفك {card}، فتضيع عليك الاستفادة من ورقتين حيتين ({cards}).</numerusform>
        <numerusform>أخذها يكلّفك {card}، فتضيع عليك الاستفادة من {n} أوراق حية ({cards}).</numerusform>
        <numerusform>أخذها يكلّفك {card}، فتضيع عليك الاستفادة من {n} ورقة حية ({cards}).</numerusform>
        <numerusform>أخذها يكلّفك {card}، فتضيع عليك الاستفادة من {n} ورقة حية ({cards}).</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_causes.py" />
      <source>Keeping {kept} lets you meld {n} live cards ({cards}); keeping {card} would let you meld only others ({others}).</source>
      <translation>
        <numerusform>إبقاء {kept} يتيح لك إنزال {n} ورقة حية ({cards})، أما إبقاء {card} فلا يتيح إلا غيرها ({others}).</numerusform>
        <numerusform>إبقاء {kept} يتيح لك إنزال ورقة حية واحدة ({cards})، أما إبقاء {card} فلا يتيح إلا غيرها ({others}).</numerusform>
        <numerusform>إبقاء {kept} يتيح لك إنزال ورقتين حيتين ({cards})، أما إبقاء {card} فلا يتيح إلا غيرها ({others}).</numerusform>
        <numerusform>إبقاء {kept} يتيح لك إنزال {n} أوراق حية ({cards})، أما إبقاء {card} فلا يتيح إلا غيرها ({others}).</numerusform>
        <numerusform>إبقاء {kept} يتيح لك إنزال {n} ورقة حية ({cards})، أما إبقاء {card} فلا يتيح إلا غيرها ({others}).</numerusform>
        <numerusform>إبقاء {kept} يتيح لك إنزال {n} ورقة حية ({cards})، أما إبقاء {card} فلا يتيح إلا غيرها ({others}).</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_causes.py" />
      <source>Keeping {kept} lets you meld {n} more live cards ({cards}); keeping {card} would add none.</source>
      <translation>
        <numerusform>إبقاء {kept} يتيح لك أيضًا إنزال {n} ورقة حية ({cards})، أما إبقاء {card} فلا يضيف شيئًا.</numerusform>
        <numerusform>إبقاء {kept} يتيح لك أيضًا إنزال ورقة حية واحدة ({cards})، أما إبقاء {card} فلا يضيف شيئًا.</numerusform>
        <numerusform>إبقاء {kept} يتيح لك أيضًا إنزال ورقتين حيتين ({cards})، أما إبقاء {card} فلا يضيف شيئًا.</numerusform>
        <numerusform>إبقاء {kept} يتيح لك أيضًا إنزال {n} أوراق حية ({cards})، أما إبقاء {card} فلا يضيف شيئًا.</numerusform>
        <numerusform>إبقاء {kept} يتيح لك أيضًا إنزال {n} ورقة حية ({cards})، أما إبقاء {card} فلا يضيف شيئًا.</numerusform>
        <numerusform>إبقاء {kept} يتيح لك أيضًا إنزال {n} ورقة حية ({cards})، أما إبقاء {card} فلا يضيف شيئًا.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_causes.py" />
      <source>You can then meld {n} live cards ({cards}) that you couldn't after {rival}.</source>
      <translation>
        <numerusform>عندها تستطيع إنزال {n} ورقة حية ({cards})، وهذا لا يتاح لك بعد {rival}.</numerusform>
        <numerusform>عندها تستطيع إنزال ورقة حية واحدة ({cards})، وهذا لا يتاح لك بعد {rival}.</numerusform>
        <numerusform>عندها تستطيع إنزال ورقتين حيتين ({cards})، وهذا لا يتاح لك بعد {rival}.</numerusform>
        <numerusform>عندها تستطيع إنزال {n} أوراق حية ({cards})، وهذا لا يتاح لك بعد {rival}.</numerusform>
        <numerusform>عندها تستطيع إنزال {n} ورقة حية ({cards})، وهذا لا يتاح لك بعد {rival}.</numerusform>
        <numerusform>عندها تستطيع إنزال {n} ورقة حية ({cards})، وهذا لا يتاح لك بعد {rival}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_causes.py" />
      <source>After {rival}, your hand would be empty, and everybody would see what you wait for.</source>
      <translation>بعد {rival} تفرغ يدك، ويرى الجميع ما تنتظره.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_causes.py" />
      <source>There is no need to lay more yet ({cards}): in your hand a card stays hidden, and can still be discarded.</source>
      <translation>لا حاجة إلى إنزال المزيد الآن ({cards}): تبقى الورقة في يدك مخفية، ويمكنك رميها لاحقًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_causes.py" />
      <source>Borrowing from your own melds ({borrowed}) makes room for it ({cards}).</source>
      <translation>استعِر من مجموعاتك ({borrowed}) لتجد لها مكانًا ({cards}).</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_causes.py" />
      <source>You gain a melded card for nothing: no live card that fits your hand needs {card}.</source>
      <translation>تُنزلها بلا خسارة: لا توجد ورقة حية تناسبك وتحتاج إلى {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>Take {card}.</source>
      <translation>خذ {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>Take it and hit with {card}.</source>
      <translation>خذها واضرب بورقة {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>Take it and discard {card}.</source>
      <translation>خذها وارمِ {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>Lay your melds like this, and pass {card}.</source>
      <translation>رتّب مجموعاتك هكذا، ومرّر {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>Pass {card}.</source>
      <translation>مرّر {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>Force {card}.</source>
      <translation>أجبر خصمك على أخذ {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>Discard {card}.</source>
      <translation>ارمِ {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>Give away {card}.</source>
      <translation>أعطِ {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>laying other cards</source>
      <translation>إنزال أوراق أخرى</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>hitting with {card}</source>
      <translation>الضرب بورقة {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>taking it and discarding {card}</source>
      <translation>أخذها ورمي {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>passing</source>
      <translation>تمريرها</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>forcing it</source>
      <translation>إجبار الخصم عليها</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>giving away {card}</source>
      <translation>إعطاء {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>discarding {card}</source>
      <translation>رمي {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>You have no other move.</source>
      <translation>ليس أمامك حركة أخرى.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>Forcing it would hand your opponent the deal.</source>
      <translation>إجبار خصمك عليها يهديه الفوز.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>You can't meld it.</source>
      <translation>لا يمكنك إنزالها في أي مجموعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>This plays for the draw: it wins {win}% and loses only {loss}%, while {rival} wins {other_win}% and loses {other_loss}%.</source>
      <translation>هكذا تلعب للتعادل: تفوز بنسبة {win}% وتخسر بنسبة {loss}% فقط، أما مع {rival} فتفوز بنسبة {other_win}% وتخسر بنسبة {other_loss}%.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>{first} {second}</source>
      <comment>two sentences</comment>
      <translation>‏{first} {second}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>To take it you would have to discard {card}.</source>
      <translation>لكي تأخذها عليك أن ترمي {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>An opponent with an empty hand would win with {card}.</source>
      <translation>هناك خصم فرغت يده، وسيفوز بورقة {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>Played out, this wins {win}% and loses {loss}%, while {rival} wins {other_win}% and loses {other_loss}%.</source>
      <translation>باللعب حتى النهاية تفوز هكذا بنسبة {win}% وتخسر بنسبة {loss}%، أما مع {rival} فتفوز بنسبة {other_win}% وتخسر بنسبة {other_loss}%.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>The same live cards fit your hand after {rival}, which is as good.</source>
      <translation>ولا يقلّ عن ذلك {rival}: فالأوراق الحية التي تناسب يدك هي نفسها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>You would do as well by {rival}.</source>
      <translation>ولا يقلّ عن ذلك {rival}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>That makes {n} melded cards, and wins the deal.</source>
      <translation>
        <numerusform>بها تكون قد أنزلت {n} ورقة، فتفوز.</numerusform>
        <numerusform>بها تكون قد أنزلت ورقة واحدة، فتفوز.</numerusform>
        <numerusform>بها تكون قد أنزلت ورقتين، فتفوز.</numerusform>
        <numerusform>بها تكون قد أنزلت {n} أوراق، فتفوز.</numerusform>
        <numerusform>بها تكون قد أنزلت {n} ورقة، فتفوز.</numerusform>
        <numerusform>بها تكون قد أنزلت {n} ورقة، فتفوز.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>Move {n} cards out of their melds ({cards}).</source>
      <translation>
        <numerusform>انقل {n} ورقة من مجموعاتها ({cards}).</numerusform>
        <numerusform>انقل ورقة واحدة من مجموعتها ({cards}).</numerusform>
        <numerusform>انقل ورقتين من مجموعاتك ({cards}).</numerusform>
        <numerusform>انقل {n} أوراق من مجموعاتها ({cards}).</numerusform>
        <numerusform>انقل {n} ورقة من مجموعاتها ({cards}).</numerusform>
        <numerusform>انقل {n} ورقة من مجموعاتها ({cards}).</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>The deal is all but drawn, and {rival} would not change that.</source>
      <translation>التعادل شبه مؤكد، ولن يغيّره {rival}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>It is a toss-up between this and {rival}.</source>
      <translation>لا فرق يُذكر بين هذا وبين {rival}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_causes.py" />
      <source>Going by the play so far, the chance that an opponent wins with {kept} is about {risk}%.</source>
      <translation>بحسب اللعب حتى الآن، احتمال أن يفوز خصم بورقة {kept} نحو {risk}%.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_causes.py" />
      <source>That keeps {kept} from an opponent whose meld it fits.</source>
      <translation>هكذا تمنع {kept} عن خصم تركب على مجموعته.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_causes.py" />
      <source>Hold back {kept}: it fits an opponent's meld.</source>
      <translation>احبس {kept}: فهي تركب على مجموعة أحد الخصوم.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_causes.py" />
      <source>Going by the play so far, the chance that an opponent can meld {kept} is about {risk}%.</source>
      <translation>بحسب اللعب حتى الآن، احتمال أن يستطيع خصم إنزال {kept} نحو {risk}%.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_causes.py" />
      <source>Nobody can meld {card}, since the cards to go with it are out of their reach; {kept} is not so safe.</source>
      <translation>لا يستطيع أحد إنزال {card}، لأن الأوراق التي تكمّلها ليست في متناوله، أما {kept} فليست بهذا الأمان.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_causes.py" />
      <source>Your opponent passed {twin}, which makes {card} safer than {kept}.</source>
      <translation>مرّر خصمك {twin}، فصار رمي {card} آمن من رمي {kept}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_causes.py" />
      <source>It is the safer card: an opponent can meld it about {risk}% of the time, and {kept} {more}%.</source>
      <translation>إنها الورقة الآمَن: يستطيع خصم إنزالها في نحو {risk}% من المرات، مقابل {more}% لورقة {kept}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/table_causes.py" />
      <source>Your opponent didn't want it, and must now take it and discard one of their {n} cards.</source>
      <translation>
        <numerusform>لم يُردها خصمك، وعليه الآن أن يأخذها ويرمي واحدة من أوراقه.</numerusform>
        <numerusform>لم يُردها خصمك، وعليه الآن أن يأخذها ويرمي ورقته الأخيرة.</numerusform>
        <numerusform>لم يُردها خصمك، وعليه الآن أن يأخذها ويرمي إحدى ورقتيه.</numerusform>
        <numerusform>لم يُردها خصمك، وعليه الآن أن يأخذها ويرمي واحدة من أوراقه وعددها {n}.</numerusform>
        <numerusform>لم يُردها خصمك، وعليه الآن أن يأخذها ويرمي واحدة من أوراقه وعددها {n}.</numerusform>
        <numerusform>لم يُردها خصمك، وعليه الآن أن يأخذها ويرمي واحدة من أوراقه وعددها {n}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/table_causes.py" />
      <source>The hit makes your opponent discard one of their {n} cards, with no chance to meld.</source>
      <translation>
        <numerusform>تجبر الضربةُ خصمَك على رمي واحدة من أوراقه، دون أن يُنزل شيئًا.</numerusform>
        <numerusform>تجبر الضربةُ خصمَك على رمي ورقته الأخيرة، دون أن يُنزل شيئًا.</numerusform>
        <numerusform>تجبر الضربةُ خصمَك على رمي إحدى ورقتيه، دون أن يُنزل شيئًا.</numerusform>
        <numerusform>تجبر الضربةُ خصمَك على رمي واحدة من أوراقه وعددها {n}، دون أن يُنزل شيئًا.</numerusform>
        <numerusform>تجبر الضربةُ خصمَك على رمي واحدة من أوراقه وعددها {n}، دون أن يُنزل شيئًا.</numerusform>
        <numerusform>تجبر الضربةُ خصمَك على رمي واحدة من أوراقه وعددها {n}، دون أن يُنزل شيئًا.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_causes.py" />
      <source>Forcing it would give your opponent at least {melded} melded cards of the {goal} that win.</source>
      <translation>الإجبار يرفع ما أنزله خصمك إلى {melded} على الأقل من أصل {goal} يحتاجها للفوز.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_causes.py" />
      <source>None of your melds then takes {card}, so you can't be forced.</source>
      <translation>عندها لا تركب {card} على أي من مجموعاتك، فلا يمكن إجبارك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_causes.py" />
      <source>If you pass, you can be forced to take it anyway.</source>
      <translation>إن مرّرتها أمكن إجبارك على أخذها على أي حال.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_causes.py" />
      <source>Taking would cost you {card}. You may be forced to take anyway, but leave that to your opponent.</source>
      <translation>أخذها يكلّفك {card}. قد تُجبَر على أخذها، لكن دع هذا القرار لخصمك.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/table_causes.py" />
      <source>After {rival}, {n} more live cards could be pressed on your melds, each at the cost of a discard ({cards}).</source>
      <translation>
        <numerusform>بعد {rival} يصير ممكنًا فرض {n} ورقة حية على مجموعاتك، وكل مرة تكلّفك رمية ({cards}).</numerusform>
        <numerusform>بعد {rival} يصير ممكنًا فرض ورقة حية واحدة على مجموعاتك، وكل مرة تكلّفك رمية ({cards}).</numerusform>
        <numerusform>بعد {rival} يصير ممكنًا فرض ورقتين حيتين على مجموعاتك، وكل مرة تكلّفك رمية ({cards}).</numerusform>
        <numerusform>بعد {rival} يصير ممكنًا فرض {n} أوراق حية على مجموعاتك، وكل مرة تكلّفك رمية ({cards}).</numerusform>
        <numerusform>بعد {rival} يصير ممكنًا فرض {n} ورقة حية على مجموعاتك، وكل مرة تكلّفك رمية ({cards}).</numerusform>
        <numerusform>بعد {rival} يصير ممكنًا فرض {n} ورقة حية على مجموعاتك، وكل مرة تكلّفك رمية ({cards}).</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/kit.py" />
      <source>Win</source>
      <comment>verb, on a button</comment>
      <translation>فُز</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/kit.py" />
      <source>Force</source>
      <translation>أجبِر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/kit.py" />
      <source>Pass</source>
      <translation>مرّر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>Win by rearranging</source>
      <translation>فُز بإعادة الترتيب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>You can win the deal now. Find how.</source>
      <translation>يمكنك الفوز بالتوزيعة الآن. اكتشف كيف.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>Before you pass, try the card with every meld taken apart.</source>
      <translation>قبل أن تمرّر، فكّك مجموعاتك كلها وجرّب الورقة معها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>The safe discard</source>
      <translation>الرمية الآمنة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>Much depends on the card that you let go. Choose it well.</source>
      <translation>الكثير يتوقف على الورقة التي ترميها، فأحسِن اختيارها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>A discard is offered to your opponent, so their melds matter as much as yours.</source>
      <translation>ما ترميه يُعرض على خصمك، فمجموعاته لا تقل أهمية عن مجموعاتك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>Force</source>
      <comment>kind of puzzle</comment>
      <translation>الإجبار</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>Your opponent passed a card that fits their meld. What do you do?</source>
      <translation>مرّر خصمك ورقة تناسب مجموعته. ماذا تفعل؟</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>A force costs them a card from their hand, but brings them one nearer the goal.</source>
      <translation>الإجبار يكلّفه ورقة من يده، لكنه يقرّبه من الهدف بورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>Dodge a force</source>
      <translation>تفادي الإجبار</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>This card could be forced on you. What do you do?</source>
      <translation>قد تُجبَر على أخذ هذه الورقة. ماذا تفعل؟</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>You may rearrange your melds as you pass, so that the card no longer fits.</source>
      <translation>لك أن تعيد ترتيب مجموعاتك وأنت تمرّر، حتى لا تناسبها الورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>Block</source>
      <translation>قطع الطريق</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>Your opponent could use this card. What do you do?</source>
      <translation>قد يستفيد خصمك من هذه الورقة. ماذا تفعل؟</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>A card in your melds is one that your opponent can never have.</source>
      <translation>الورقة التي في مجموعاتك لن ينالها خصمك أبدًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>The first to win three deals wins the match.</source>
      <translation>يفوز بالمباراة أول من يكسب ثلاث توزيعات.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>You may pass in a real game, but this card helps you. Try melding it.</source>
      <translation>يجوز لك التمرير في لعبة حقيقية، لكن هذه الورقة تفيدك. جرّب إنزالها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>The eleventh card</source>
      <translation>الورقة الحادية عشرة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>You are dealt ten cards, but you win by melding eleven: the last must come from the table. Eight of yours are down, and {card} (a Spanish 10) makes a run with your last two. Click the meld beside it.</source>
      <translation>توزَّع عليك عشر أوراق، لكنك تفوز بإنزال إحدى عشرة: فالأخيرة تأتي من الأرض. أنزلت ثماني أوراق، و{card} (10 في الطقم الإسباني) تصنع متسلسلة مع ورقتيك الأخيرتين. انقر المجموعة التي بجانبها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Don't let it go! This card wins the deal.</source>
      <translation>لا تفوّتها! بهذه الورقة تفوز بالتوزيعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Eleven cards: you won, and take a counter from each player! If the stock runs out first, the deal is drawn.</source>
      <translation>إحدى عشرة ورقة: لقد فزت، وتأخذ فيشة من كل لاعب! وإن نفدت كومة السحب قبل ذلك انتهت التوزيعة بالتعادل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Taking a card</source>
      <translation>أخذ ورقة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>A meld is three or more cards of one rank, or in a row in one suit. Drag {first} to “New meld”, add {second} and {third}, then discard.</source>
      <translation>المجموعة ثلاث أوراق أو أكثر من رتبة واحدة، أو متتالية من نوع واحد. انقل {first} إلى «مجموعة جديدة»، وأضِف {second} ثم {third}، وبعدها ارمِ ورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Well done. The face-up card never goes into your hand: you meld it at once, or pass.</source>
      <translation>أحسنت. الورقة المكشوفة لا تدخل يدك أبدًا: إما أن تُنزلها فورًا وإما أن تمرّر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Passing</source>
      <translation>التمرير</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>This card makes no meld with yours. Press Pass, and your opponent may try it.</source>
      <translation>هذه الورقة لا تكوّن مجموعة مع أوراقك. اضغط «مرّر» لتُعرض على خصمك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Nothing in your hand goes with this card. Press Pass.</source>
      <translation>لا شيء في يدك يناسب هذه الورقة. اضغط «مرّر».</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>A card that both pass is dead, and the next is turned. This one fits: with no eights or nines, the jack (a Spanish 10) follows the seven. Click the meld shown beside it, then discard.</source>
      <translation>الورقة التي تمرّرانها معًا تُحرق، وتُكشف التالية. وهذه تناسبك: لا ثمانيات ولا تسعات، فالولد (10 في الطقم الإسباني) يلي السبعة. انقر المجموعة الظاهرة بجانبها، ثم ارمِ ورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>That's the rhythm of the game: pass what you can't use, and take what you can.</source>
      <translation>هكذا تسير اللعبة: مرّر ما لا ينفعك، وخذ ما ينفعك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Borrowing</source>
      <translation>الاستعارة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>You may rearrange your own melds. Borrow {first} from your set, and make a run with {second} and {third}. Then discard.</source>
      <translation>يمكنك إعادة ترتيب مجموعاتك. استعِر {first} من متشابهتك، وكوّن متسلسلة مع {second} ومع {third}. ثم ارمِ ورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Good. Any meld of yours can lend a card, as long as what stays is still a meld.</source>
      <translation>جيد. لأي مجموعة من مجموعاتك أن تعير ورقة، ما دام الباقي منها مجموعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Forcing</source>
      <translation>الإجبار</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Your opponent passed a card that fits their own meld, so as not to discard. Press Force: they must take it, and give up a card.</source>
      <translation>مرّر خصمك ورقة تناسب مجموعته كي لا يرمي. اضغط «أجبِر»: سيضطر إلى أخذها والتخلي عن ورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>That would let them keep the hand that they want. Try Force.</source>
      <translation>هكذا سيحتفظ باليد التي يريدها. جرّب «أجبِر».</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>They had to break up a pair. Beware: you can be forced in just the same way.</source>
      <translation>اضطر خصمك إلى تفريق ورقتين متوافقتين. احذر: يمكن إجبارك بالطريقة نفسها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Hitting</source>
      <translation>الضربة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Meld the three sevens. Then, instead of discarding to the pile, drag {card} onto your opponent's run. That is a hit.</source>
      <translation>أنزِل السبعات الثلاث. ثم انقل {card} إلى متسلسلة خصمك بدل كومة الرمي. هذه هي الضربة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>That is allowed, but try a hit: meld the sevens, and drop {card} on their run.</source>
      <translation>هذا جائز، لكن جرّب الضربة: أنزِل السبعات، وضع {card} على متسلسلة خصمك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>A hit makes them discard. Never hit or force a player with no cards: they would win.</source>
      <translation>الضربة تضطر خصمك إلى الرمي. لا تضرب من فرغت يده ولا تجبره، وإلا فاز بالتوزيعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>The Mexican game</source>
      <translation>اللعبة المكسيكية</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>In Mexico you hold eight cards, and win with nine. First comes the exchange: everybody gives one card to the next player. Give the one that goes with nothing.</source>
      <translation>في المكسيك تحمل ثماني أوراق وتفوز بتسع. يبدأ اللعب بالتبادل: يعطي كل لاعب ورقة للذي يليه. أعطِ الورقة التي لا تناسب شيئًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>That card has a neighbour in your hand. {card} has none.</source>
      <translation>لهذه الورقة جارة في يدك، أما {card} فلا جارة لها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>You were given {card}. From here you play as you know: meld the face-up card, then discard.</source>
      <translation>وصلتك {card}. من هنا تلعب كما تعلّمت: أنزِل الورقة المكشوفة ثم ارمِ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Remember the card that you gave: you know who holds it. This game has no hitting.</source>
      <translation>تذكّر الورقة التي أعطيتها، فأنت تعرف من يحملها. ولا ضربة في هذه اللعبة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>The aim</source>
      <translation>الهدف</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>Be the first to meld your whole hand and one card more. You never draw: a card from the table is melded at once, or passed on.</source>
      <translation>كن أول من يُنزل يده كلها وورقة فوقها. لا سحب في هذه اللعبة: ورقة الأرض إما أن تُنزلها فورًا وإما أن تمرّرها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>Cards dealt to each player: {dealt}. Cards melded to win: {goal}.</source>
      <translation>أوراق كل لاعب: {dealt}. الأوراق اللازمة للفوز: {goal}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>Melds</source>
      <translation>المجموعات</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>A set is three or four cards of one rank. A run is three or more cards in a row in one suit. The pack has forty cards: the ace is low, and the jack follows the seven. A Spanish deck numbers the jack, knight and king 10, 11 and 12.</source>
      <translation>المتشابهة ثلاث أوراق أو أربع من رتبة واحدة. والمتسلسلة ثلاث أوراق متتالية أو أكثر من نوع واحد. في الرزمة أربعون ورقة: الآس أصغرها، والولد يلي السبعة. وفي الطقم الإسباني يحمل الولد والفارس والشايب الأرقام 10 و11 و12.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>The exchange</source>
      <translation>التبادل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>Before the first card is turned, everybody gives one card to the next player.</source>
      <translation>قبل كشف الورقة الأولى يعطي كل لاعب ورقة للاعب التالي.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>Take or pass</source>
      <translation>خذ أو مرّر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>One card lies face up, and is offered to each player in turn. To take it, meld it with cards from your hand or your melds. Then discard one card, which is offered to the others.</source>
      <translation>تُكشف ورقة واحدة وتُعرض على اللاعبين بالدور. لتأخذها أنزِلها مع أوراق من يدك أو من مجموعاتك. ثم ارمِ ورقة، فتُعرض على الآخرين.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>If you pass, you discard nothing, though you may lay down melds that you hold. A card that everybody passes is dead, and the next is turned from the stock.</source>
      <translation>إن مرّرت فلا ترمي شيئًا، ويجوز لك إنزال ما في يدك من مجموعات. الورقة التي يمرّرها الجميع تُحرق، وتُكشف التالية من كومة السحب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>You may split and join your own melds, as long as every melded card ends in a meld. Here a set of four has lent a card to a run.</source>
      <translation>يمكنك تقسيم مجموعاتك وضمّها، ما دامت كل ورقة أنزلتها تبقى في مجموعة. هنا أعارت متشابهة رباعية ورقة لمتسلسلة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>If you pass a card that fits one of your melds, the next player may force you to take it. That costs you a discard, which can ruin a waiting hand.</source>
      <translation>إن مرّرت ورقة تناسب إحدى مجموعاتك جاز للاعب التالي إجبارك على أخذها. وهذا يكلّفك رمي ورقة، وقد يفسد يدًا توشك أن تكتمل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>You may put your discard on a meld of the next player that it fits. Their whole turn is then one discard. But if their hand is empty, your card wins them the deal.</source>
      <translation>يجوز لك أن تضع الورقة التي ترميها على مجموعة تناسبها عند اللاعب التالي، فيصير دوره كله رمي ورقة واحدة. لكن إن كانت يده فارغة فاز بورقتك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>The end</source>
      <translation>النهاية</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>With your whole hand melded you play on, and wait for one more card. The winner gets a counter from each player, and the pool. If the stock runs out first, the deal is drawn, and everybody pays a counter into the pool.</source>
      <translation>إذا أنزلت يدك كلها تابعت اللعب بانتظار ورقة أخيرة. يأخذ الفائز فيشة من كل لاعب، ومعها ما في الصندوق. وإن نفدت كومة السحب قبل ذلك انتهت التوزيعة بالتعادل، ودفع كل لاعب فيشة إلى الصندوق.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>The match</source>
      <comment>rules</comment>
      <translation>المباراة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>The first player to win the agreed number of deals wins the match, whoever has the most counters. A drawn deal counts for nobody.</source>
      <translation>يفوز بالمباراة أول من يكسب العدد المتفق عليه من التوزيعات، أيًّا كان صاحب الفيش الأكثر. ولا يُحسب التعادل لأحد.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>A safe discard</source>
      <translation>رمية آمنة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>Your discard is offered to your opponent, so look at their melds first. Meld the three sevens, then discard a card that fits neither of theirs.</source>
      <translation>ما ترميه يُعرض على خصمك، فانظر إلى مجموعتيه أولًا. أنزِل السبعات الثلاث، ثم ارمِ ورقة لا تناسب أيًّا منهما.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>Take the seven, and keep what fits their melds. {card} fits nothing.</source>
      <translation>خذ السبعة، واحتفظ بما يناسب مجموعتيه. أما {card} فلا تناسب شيئًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>Safest of all is a card whose neighbours are dead, or like one that they have passed.</source>
      <translation>آمَن الأوراق ما ماتت جاراتها، أو ما يشبه ورقة مرّرها خصمك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>Holding back</source>
      <translation>التريّث في الإنزال</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>You could lay eight cards here, but a meld on the table shows your plan, and can be forced or hit. Lay only three, with {card} among them. Then discard.</source>
      <translation>يمكنك إنزال ثماني أوراق هنا، لكن ما على الأرض يكشف خطتك ويعرّضك للإجبار والضربة. أنزِل ثلاثًا فقط، من بينها {card}، ثم ارمِ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>Take the card with just two of yours. The others can come down later.</source>
      <translation>خذ الورقة مع ورقتين فقط من يدك. يمكن إنزال الباقي لاحقًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>Cards in your hand can still go into any meld, and leave you something to discard.</source>
      <translation>ما في يدك يمكن أن يدخل أي مجموعة، ويترك لك ما ترميه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>Dodging a force</source>
      <translation>تفادي الإجبار</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>Any king wins for you. But {card} fits your run, so you could be forced to take it and discard a king. Move {end} to your set, then press Pass.</source>
      <translation>أي شايب يمنحك الفوز. لكن {card} تناسب متسلسلتك، فقد تُجبَر على أخذها ورمي شايب. انقل {end} إلى متشابهتك، ثم اضغط «مرّر».</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>That would cost you a king. First drag {card} to your set.</source>
      <translation>هذا يكلّفك شايبًا. انقل {card} إلى متشابهتك أولًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>The card no longer fits, so nobody can force it on you. That is fair play.</source>
      <translation>لم تعد الورقة تناسبك، فلا أحد يستطيع إجبارك عليها. وهذا لعب مشروع.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/game.py" />
      <source>Conquian</source>
      <translation>كونكيان اللاتيني</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>First to {n} wins</source>
      <translation>
        <numerusform>حتى {n} فوز</numerusform>
        <numerusform>حتى فوز واحد</numerusform>
        <numerusform>حتى فوزين</numerusform>
        <numerusform>حتى {n} انتصارات</numerusform>
        <numerusform>حتى {n} فوزًا</numerusform>
        <numerusform>حتى {n} فوز</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>No match: play on</source>
      <translation>لعب بلا نهاية</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Cards in a hand</source>
      <translation>أوراق اليد</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>You win by melding one card more than this.</source>
      <translation>تفوز بإنزال هذا العدد من الأوراق وورقة فوقه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Exchange</source>
      <comment>house rule</comment>
      <translation>التبادل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Before play, everybody gives one card to the next player.</source>
      <translation>قبل اللعب يعطي كل لاعب ورقة للاعب التالي.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Upcard</source>
      <translation>الكشف للموزّع</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>The dealer turns the first card, and is the last to be offered it.</source>
      <translation>يكشف الموزّع الورقة الأولى، وهو آخر من تُعرض عليه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Pass a card that fits your meld, and you can be made to take it.</source>
      <translation>إن مرّرت ورقة تناسب مجموعتك أمكن إجبارك على أخذها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>A discard may go on the next player's meld, which makes them discard.</source>
      <translation>يجوز رمي الورقة على مجموعة اللاعب التالي، فيضطر إلى الرمي.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Longest run</source>
      <translation>أطول متسلسلة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>A longer stretch of one suit must lie as two runs.</source>
      <translation>ما زاد على ذلك من نوع واحد يُقسم إلى متسلسلتين.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Fewest cards wins</source>
      <translation>الفوز للأقل أوراقًا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>When the stock runs out, the smallest hand wins.</source>
      <translation>حين تنفد كومة السحب تفوز اليد الأقل أوراقًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Deals to win a match</source>
      <translation>التوزيعات اللازمة للفوز بالمباراة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>The first to win this many deals wins the match. With 0, play has no end.</source>
      <translation>يفوز بالمباراة أول من يكسب هذا العدد من التوزيعات. ومع الصفر يستمر اللعب بلا نهاية.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Classic</source>
      <translation>كلاسيكي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Two players, ten cards each. The first to meld eleven wins.</source>
      <translation>لاعبان، ولكل منهما عشر أوراق. يفوز أول من يُنزل إحدى عشرة ورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Mexican</source>
      <translation>مكسيكي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Two to four players, smaller hands, and an exchange before play.</source>
      <translation>من لاعبَين إلى أربعة، بأوراق أقل في اليد، وتبادل قبل اللعب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Mexican, nine cards</source>
      <translation>المكسيكي بتسع أوراق</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>The Mexican game for two or three, with nine cards each. Meld ten to win.</source>
      <translation>اللعبة المكسيكية لاثنين أو ثلاثة، ولكل لاعب تسع أوراق. يفوز من ينزل بعشر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>With {players} players, “hand_size” can be {most} at most.</source>
      <translation>حين يكون عدد اللاعبين {players} لا تزيد قيمة «hand_size» على {most}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>First choose a card to give to the next player.</source>
      <translation>اختر أولًا ورقة تعطيها اللاعب التالي.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>There is no exchange now.</source>
      <translation>لا تبادل الآن.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>You have been forced, so you must take the card.</source>
      <translation>لقد أُجبرت، فعليك أخذ الورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>You have been hit, so your whole turn is one discard.</source>
      <translation>تلقّيت ضربة، فدورك كله رمي ورقة واحدة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>You can discard only after melding the face-up card.</source>
      <translation>لا يمكنك الرمي إلا بعد إنزال الورقة المكشوفة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>This card isn't offered to you. You can only force it or let it go.</source>
      <translation>هذه الورقة ليست معروضة عليك. يمكنك فقط الإجبار عليها أو تركها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>Forcing is not played at this table.</source>
      <translation>لا إجبار في قواعد هذه الطاولة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>You can force only a card that was just passed and fits that player's meld.</source>
      <translation>لا إجبار إلا على ورقة مرّرها اللاعب للتو وتناسب مجموعته.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>Hitting is not played at this table.</source>
      <translation>لا ضربة في قواعد هذه الطاولة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>The next player has no such meld to hit.</source>
      <translation>ليست لدى اللاعب التالي مجموعة كهذه لتضرب عليها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>You can't hit with {card}: it doesn't fit that meld.</source>
      <translation>لا يمكنك الضرب بورقة {card}: فهي لا تناسب تلك المجموعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>A meld needs at least three cards.</source>
      <translation>تحتاج المجموعة إلى ثلاث أوراق على الأقل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>The longest run allowed is {longest}. Split it into two runs.</source>
      <translation>أقصى طول للمتسلسلة هو {longest}. اقسمها إلى متسلسلتين.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>These cards are neither a set nor a run: {cards}.</source>
      <translation>هذه الأوراق ليست متشابهة ولا متسلسلة: {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>You can't meld {card} twice.</source>
      <translation>لا يمكنك إنزال {card} مرتين.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>Melded cards stay on the table, so {card} must lie in a meld.</source>
      <translation>ما نزل يبقى على الأرض، فيجب أن تبقى ورقة {card} في مجموعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>To take {card}, you must meld it at once.</source>
      <translation>لتأخذ ورقة {card} عليك إنزالها فورًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>You can't meld {card} and pass it too.</source>
      <translation>لا يمكنك إنزال ورقة {card} وتمريرها معًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>After taking a card, you must discard one from your hand.</source>
      <translation>بعد أخذ ورقة عليك رمي ورقة من يدك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>These melds win the deal, so there is no discard.</source>
      <translation>بهذه المجموعات تفوز بالتوزيعة، فلا رمي بعدها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>The face-up card never goes into a hand. Meld it at once, or pass.</source>
      <translation>الورقة المكشوفة لا تدخل اليد أبدًا. أنزِلها فورًا أو مرّر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>Nobody draws in Conquian: the stock's cards are turned face up, one by one.</source>
      <translation>لا سحب في كونكيان اللاتيني: تُكشف أوراق الكومة واحدة واحدة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>Cards that everybody passed are out of play for good.</source>
      <translation>الأوراق التي مرّرها الجميع تخرج من اللعب نهائيًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>You can't take cards from another player's melds.</source>
      <translation>لا يمكنك أخذ أوراق من مجموعات لاعب آخر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>A discard goes face up, on the empty place beside the stock.</source>
      <translation>تُرمى الورقة مكشوفة، في الموضع الفارغ بجانب كومة السحب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>First give a card to the player who comes after you.</source>
      <translation>أعطِ أولًا ورقة للاعب الذي يليك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>You can hit only the player who comes after you.</source>
      <translation>لا يمكنك أن تضرب إلا اللاعب الذي يليك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>You have melded this card. Reset the turn if you would rather pass it.</source>
      <translation>لقد أنزلت هذه الورقة. اضغط «استرجع أوراقي» إن أردت تمريرها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>New meld</source>
      <translation>مجموعة جديدة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>Add to this meld</source>
      <translation>أضِف إلى المجموعة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>Take back</source>
      <translation>استرجِع</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>Give this card</source>
      <translation>أعطِ هذه الورقة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>Put back</source>
      <translation>أعِدها لمكانها</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>Discard</source>
      <translation>ارمِ</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>Hit</source>
      <translation>اضرب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>Lay down and pass</source>
      <translation>أنزِل ومرّر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>{count} of {goal}</source>
      <translation>‏{count} من {goal}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/groups.py" />
      <source>A meld is cards of one rank, or cards in a row in one suit.</source>
      <translation>المجموعة أوراق من رتبة واحدة، أو أوراق متتالية من نوع واحد.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/groups.py" />
      <source>A set of three can't lend a card.</source>
      <translation>المتشابهة الثلاثية لا تعير ورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/groups.py" />
      <source>A run can lend a card only if each part that is left has three or more.</source>
      <translation>لا تعير المتسلسلة ورقة إلا إذا ضم كل جزء يبقى منها ثلاث أوراق أو أكثر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/groups.py" />
      <source>You don't have the cards to make a meld of that.</source>
      <translation>ليست لديك أوراق تكوّن مع ذلك مجموعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>One card to go</source>
      <translation>ورقة واحدة للفوز</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>Give {card}.</source>
      <comment>name of a move</comment>
      <translation>إعطاء {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>Force {card}.</source>
      <comment>name of a move</comment>
      <translation>إجبار الخصم على أخذ {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>Discard {card}.</source>
      <comment>name of a move</comment>
      <translation>رمي {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>Pass {card}.</source>
      <comment>name of a move</comment>
      <translation>تمرير {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>Meld the card and win.</source>
      <comment>name of a move</comment>
      <translation>إنزال الورقة والفوز.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>Hit with {card}.</source>
      <comment>name of a move</comment>
      <translation>ضرب الخصم بورقة {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>1 into the pool</source>
      <translation>فيشة إلى الصندوق</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>1 from each, and the pool's {pool}</source>
      <translation>فيشة من كل لاعب، و{pool} من الصندوق</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>1 from each player</source>
      <translation>فيشة من كل لاعب</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{n} counters</source>
      <translation>
        <numerusform>الفيشات: {n}</numerusform>
        <numerusform>الفيشات: {n}</numerusform>
        <numerusform>الفيشات: {n}</numerusform>
        <numerusform>الفيشات: {n}</numerusform>
        <numerusform>الفيشات: {n}</numerusform>
        <numerusform>الفيشات: {n}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You turned up {card}.</source>
      <translation>كشفت {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} turned up {card}.</source>
      <translation>{name:كشف|كشفت} {name} {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You dealt.</source>
      <translation>وزّعت الأوراق.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} dealt.</source>
      <translation>{name:وزّع|وزّعت} {name} الأوراق.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You chose a card to give.</source>
      <translation>اخترت ورقة للتبادل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} chose a card to give.</source>
      <translation>{name:اختار|اختارت} {name} ورقة للتبادل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You gave {gave} and got {got}.</source>
      <translation>أعطيت {gave} وأخذت {got}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} gave {gave} and got {got}.</source>
      <translation>{name:أعطى|أعطت} {name} {gave} و{name:أخذ|أخذت} {got}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You melded {card}.</source>
      <translation>أنزلت {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} melded {card}.</source>
      <translation>{name:أنزل|أنزلت} {name} {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You hit {victim} with {card}.</source>
      <translation>ضربت على مجموعة {victim} بورقة {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} hit you with {card}.</source>
      <translation>{name:ضرب|ضربت} {name} على مجموعتك بورقة {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} hit {victim} with {card}.</source>
      <translation>{name:ضرب|ضربت} {name} على مجموعة {victim} بورقة {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>Hit!</source>
      <translation>ضربة!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You discarded {card}.</source>
      <translation>رميت {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} discarded {card}.</source>
      <translation>{name:رمى|رمت} {name} {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You didn't force {card}.</source>
      <translation>لم تُجبر على {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} didn't force {card}.</source>
      <translation>لم {name:يُجبر|تُجبر} {name} على {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You passed {card}.</source>
      <translation>مرّرت {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} passed {card}.</source>
      <translation>{name:مرّر|مرّرت} {name} {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You laid down and passed {card}.</source>
      <translation>أنزلت أوراقًا ومرّرت {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} laid down and passed {card}.</source>
      <translation>{name:أنزل|أنزلت} {name} أوراقًا و{name:مرّر|مرّرت} {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>Pass</source>
      <comment>spoken</comment>
      <translation>أمرّر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You forced {victim} to take {card}.</source>
      <translation>أجبرت {victim} على أخذ {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} forced you to take {card}.</source>
      <translation>{name:أجبرك|أجبرتك} {name} على أخذ {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} forced {victim} to take {card}.</source>
      <translation>{name:أجبر|أجبرت} {name} {victim} على أخذ {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>Forced!</source>
      <translation>إجبار!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>The stock ran out, so the deal is drawn. The players put {paid} in the pool, making {pool}.</source>
      <translation>نفدت كومة السحب، فانتهت التوزيعة بالتعادل. وضع اللاعبون {paid} في الصندوق، فصار فيه {pool}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You won with the smallest hand.</source>
      <translation>فزت لأن يدك الأقل أوراقًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} won with the smallest hand.</source>
      <translation>{name:فاز|فازت} {name} بأقل عدد من الأوراق.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You won the deal!</source>
      <translation>فزت بالتوزيعة!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} won the deal.</source>
      <translation>{name:فاز|فازت} {name} بالتوزيعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>I win!</source>
      <translation>فزتُ!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/piles.py" />
      <source>For {name}</source>
      <translation>إلى {name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/piles.py" />
      <source>From {name}</source>
      <translation>من {name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/piles.py" />
      <source>Not a meld yet</source>
      <translation>ليست مجموعة بعد</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/piles.py" />
      <source>Face up</source>
      <translation>المكشوفة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/piles.py" />
      <source>Discard here</source>
      <translation>ارمِ هنا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/piles.py" />
      <source>Dead: {count}</source>
      <translation>المحروقة: {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>This card wins the deal! Choose the meld beside it.</source>
      <translation>بهذه الورقة تفوز! اختر المجموعة بجانبها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>Careful: with these melds you could never reach {goal}. Reset to undo.</source>
      <translation>انتبه: بهذه المجموعات لن تصل إلى {goal} أبدًا. اضغط «استرجع أوراقي» للتراجع.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>Now discard, or hit an opponent's meld with a card that fits it.</source>
      <translation>ارمِ الآن، أو اضرب مجموعة خصمك بورقة تركب عليها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>Now discard: move a card from your hand to “Discard here”.</source>
      <translation>ارمِ الآن: انقل ورقة من يدك إلى «ارمِ هنا».</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>Add cards until every meld has at least three.</source>
      <translation>أضِف أوراقًا حتى تضم كل مجموعة ثلاثًا على الأقل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>Now meld the face-up card too.</source>
      <translation>والآن أنزِل الورقة المكشوفة أيضًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>Meld the face-up card too, or leave these down and pass.</source>
      <translation>أنزِل الورقة المكشوفة أيضًا، أو اترك هذه على الأرض ومرّر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>You can leave these down and pass.</source>
      <translation>يمكنك ترك هذه على الأرض والتمرير.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>You could force it, but that would hand {name} the deal.</source>
      <translation>يمكنك الإجبار، لكنه يهدي {name} الفوز.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>{name} can use it: force them to take it and discard, or pass.</source>
      <translation>الورقة تناسب مجموعة {name}: يمكنك الإجبار على أخذها ورمي غيرها، أو تمريرها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>You can meld it, force {name} to take it, or pass.</source>
      <translation>يمكنك إنزال الورقة، أو إجبار {name} على أخذها، أو تمريرها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>Meld it if you can, force {name} to take it, or pass.</source>
      <translation>أنزِلها إن نفعتك، أو أجبر {name} على أخذها، أو مرّر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>Meld {card} if you can, or pass.</source>
      <translation>أنزِل {card} إن استطعت، أو مرّر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>You can't meld {card}. Turn the stock to pass it.</source>
      <translation>لا يمكنك إنزال {card}. اكشف من الكومة لتمرّر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>You can meld it: choose a meld beside it, or lay the cards. Or pass.</source>
      <translation>تنفعك: اختر مجموعة بجانبها أو أنزِل الأوراق بنفسك. أو مرّر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>You can meld {card}: find the way, or pass.</source>
      <translation>يمكنك إنزال {card}: جِد الطريقة، أو مرّر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>Choose a card, and give it to {name}.</source>
      <translation>اختر ورقة وانقلها إلى {name}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>You must discard: move a card to “Discard here”.</source>
      <translation>عليك أن ترمي: انقل ورقة إلى «ارمِ هنا».</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>You must meld the face-up card: choose a meld beside it, or lay it.</source>
      <translation>عليك إنزال الورقة المكشوفة: اختر مجموعة بجانبها، أو أنزِلها بنفسك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>You must meld the face-up card.</source>
      <translation>عليك إنزال الورقة المكشوفة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Draw from the stock.</source>
      <translation>اسحب من كومة السحب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Lay these and discard {card}.</source>
      <translation>أنزِل هذه وارمِ {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Pick up {top}, lay these and discard {card}.</source>
      <translation>التقط {top} وأنزِل هذه وارمِ {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Pick up {top}, ask for konkan and discard {card}.</source>
      <translation>التقط {top} واطلب كونكان وارمِ {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Pick up {top} and discard {card}.</source>
      <translation>التقط {top} وارمِ {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>That is a konkan.</source>
      <translation>هذا كونكان.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>That is a Hand, which doubles the score.</source>
      <translation>هذا هاند، وهو يضاعف النقاط.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>You go out.</source>
      <translation>بهذا تنهي الجولة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>You may lay nothing but a konkan.</source>
      <translation>لا يجوز لك النزول إلا بكونكان.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>You are so far behind that a konkan is your best hope of the match.</source>
      <translation>تأخرت كثيرًا، فصار الكونكان أكبر أملك في المباراة.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Your likeliest konkan then lacks {n} cards.</source>
      <translation>
        <numerusform>بعدها لا ينقص أقرب كونكان لك شيء.</numerusform>
        <numerusform>بعدها ينقص أقرب كونكان لك ورقة واحدة.</numerusform>
        <numerusform>بعدها ينقص أقرب كونكان لك ورقتان.</numerusform>
        <numerusform>بعدها ينقص أقرب كونكان لك {n} أوراق.</numerusform>
        <numerusform>بعدها ينقص أقرب كونكان لك {n} ورقة.</numerusform>
        <numerusform>بعدها ينقص أقرب كونكان لك {n} ورقة.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Your chance of the match is {win}% against {other_win}%, and the score to expect is {points} against {other_points}.</source>
      <translation>فرصتك في المباراة {win}% مقابل {other_win}%، والنقاط المتوقعة {points} مقابل {other_points}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>No one thing makes this better than drawing.</source>
      <translation>هذا أفضل من السحب، لأسباب صغيرة مجتمعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>No one thing makes this better than picking up.</source>
      <translation>هذا أفضل من الالتقاط، لأسباب صغيرة مجتمعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>No one thing makes this better than discarding {kept}.</source>
      <translation>هذا أفضل من رمي {kept}، لأسباب صغيرة مجتمعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>No one thing makes this better than laying other cards.</source>
      <translation>هذا أفضل من إنزال أوراق أخرى، لأسباب صغيرة مجتمعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Drawing is just as good.</source>
      <translation>والسحب لا يقل عن ذلك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Picking up is just as good.</source>
      <translation>والالتقاط لا يقل عن ذلك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Laying more is just as good.</source>
      <translation>ولا فرق إن أنزلت أكثر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Laying less is just as good.</source>
      <translation>ولا فرق إن أنزلت أقل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>The other way of laying is just as good.</source>
      <translation>ولا فرق إن أنزلت بالطريقة الأخرى.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>This play also wins a joker from the table.</source>
      <translation>وتكسب بهذا جوكرًا من الأرض أيضًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Your melds take you down with {value}.</source>
      <translation>وتنزل بمجموعات قيمتها {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>You could go down, but your melds may yet become a Hand.</source>
      <translation>تستطيع النزول، لكن مجموعاتك قد تكتمل هاندًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>You can't lay {card} now.</source>
      <translation>لا تستطيع إنزال {card} الآن.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>No other card can be spared.</source>
      <translation>لا غنى لك عن أي ورقة أخرى.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Asking for konkan would rule out every other way of going down or out.</source>
      <translation>إن طلبت كونكان فلن تنزل ولن تنهي الجولة بغيره.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>The next player would go out with {card}.</source>
      <translation>لو رميت {card} لأنهى اللاعب التالي الجولة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>Keep the joker: it can stand for any card.</source>
      <translation>احتفظ بالجوكر، فهو يحل محل أي ورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>Keep {kept}: it can win a joker from the table.</source>
      <translation>احتفظ بـ{kept}، فبهذه الورقة تكسب جوكرًا من الأرض.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>Keep {kept}: it is part of a meld.</source>
      <translation>احتفظ بـ{kept}، فهذه الورقة جزء من مجموعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>With {kept} kept, you can go down by drawing {cards}.</source>
      <translation>إن أبقيت {kept} استطعت النزول بسحب {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>With {kept} kept, you meld more of your hand by drawing {cards}.</source>
      <translation>إن أبقيت {kept} دخل مزيد من أوراقك في مجموعات بسحب {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>It is waiting for {cards}, and no copy is left unseen.</source>
      <translation>هذه الورقة تنتظر {cards}، وقد ظهرت كل النسخ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>Keep {kept}: it fits a meld on the table.</source>
      <translation>احتفظ بـ{kept}، فهذه الورقة تُركَّب على مجموعة في الأرض.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>Hold back {kept}: the next player is known to hold {shown}.</source>
      <translation>احبس {kept}، فمعروف أن مع اللاعب التالي {shown}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>It is safe: without a joker, the next player can't pick it up for a new meld.</source>
      <translation>إنها آمنة: لا يستطيع اللاعب التالي التقاطها لمجموعة جديدة إلا بجوكر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>It is safer than {kept}: the next player has already let its twin go by.</source>
      <translation>إنها آمن من {kept}، فقد ترك اللاعب التالي أختها من قبل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>It is safer than {kept}: the next player threw away {shown}, so is unlikely to want it.</source>
      <translation>إنها آمن من {kept}، فقد رمى اللاعب التالي {shown}، ويُستبعد أن يريدها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>It is harder to pick up than {kept}. Pairs of unseen cards that meld with it: {ours}, against {theirs}.</source>
      <translation>التقاطها أصعب من التقاط {kept}. الأزواج التي لم تظهر وتكوّن معها مجموعة: {ours} مقابل {theirs}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>If somebody goes out, it would cost you {ours}, and {kept} only {theirs}.</source>
      <translation>إن أنهى أحد الجولة حُسبت عليك بـ{ours}، أما {kept} فبـ{theirs} فقط.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>You need {needed} to go down, and {kept} counts more towards it.</source>
      <translation>يلزمك {needed} للنزول، وقيمة {kept} أعلى.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>You hold two of them, and one meld can't use both, while {kept} may yet find one.</source>
      <translation>معك اثنتان منها ولا تجتمعان في مجموعة واحدة، أما {kept} فما زال فيها أمل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>It pairs with none of your cards, and {kept} does.</source>
      <translation>لا تناسب أي ورقة معك، بخلاف {kept}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>Keep {kept}: it is only one card away from a run on the table.</source>
      <translation>احتفظ بـ{kept}، فبين هذه الورقة ومتسلسلة في الأرض ورقة واحدة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>It has less of a future than {kept}. Unseen cards that pair with it: {theirs}, against {ours}.</source>
      <translation>فرصها أقل من فرص {kept}. الأوراق التي لم تظهر وتناسبها: {theirs} مقابل {ours}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>Neither it nor {kept} pairs with any of your cards, so either can go.</source>
      <translation>لا هي ولا {kept} تناسب ورقة معك، فارمِ أيهما شئت.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>You hold its twin, but discarding {kept} is just as good.</source>
      <translation>معك أختها، ولا فرق إن رميت {kept}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>Discarding {kept} is just as good: either way you can go out with {cards}.</source>
      <translation>ولا فرق إن رميت {kept}، ففي الحالتين تنهي الجولة بسحب {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>Discarding {kept} is just as good.</source>
      <translation>ولا فرق إن رميت {kept}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/facts.py" />
      <source>{first} or {second}</source>
      <translation>{first} أو {second}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/facts.py" />
      <source>{first}, {second} or {third}</source>
      <translation>{first} أو {second} أو {third}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>You win a joker from the table with {card}.</source>
      <translation>تكسب جوكرًا من الأرض مقابل {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>You win a joker from the table.</source>
      <translation>تكسب جوكرًا من الأرض.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>If an opponent goes out, your cards then cost your side {ours}, not {theirs}.</source>
      <translation>فإن أنهى خصم الجولة كلّفت أوراقك فريقك {ours} لا {theirs}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>If somebody goes out, you then lose {ours}, not {theirs}.</source>
      <translation>فإن أنهى أحد الجولة حُسب عليك {ours} لا {theirs}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>An opponent has only {n} cards left.</source>
      <translation>
        <numerusform>لم يبقَ مع أحد الخصوم شيء.</numerusform>
        <numerusform>لم يبقَ مع أحد الخصوم إلا ورقة واحدة.</numerusform>
        <numerusform>لم يبقَ مع أحد الخصوم إلا ورقتان.</numerusform>
        <numerusform>لم يبقَ مع أحد الخصوم إلا {n} أوراق.</numerusform>
        <numerusform>لم يبقَ مع أحد الخصوم إلا {n} ورقة.</numerusform>
        <numerusform>لم يبقَ مع أحد الخصوم إلا {n} ورقة.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>Your partner is down, and could then lay off {cards}.</source>
      <translation>نزل شريكك، وبهذا يستطيع تركيب {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>It melds more of your hand for certain. Of {unseen} unseen cards, only {ours} would do that.</source>
      <translation>بهذا تضمن دخول مزيد من أوراقك في مجموعات. ولا يفعل ذلك مما لم يظهر إلا {ours} من {unseen}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>You trail by {behind}, so gamble: it adds {price} to the score to expect, but wins the match more often.</source>
      <translation>أنت متأخر بفارق {behind}، فغامر: تزيد نقاطك المتوقعة {price}، لكن فرصتك في المباراة أكبر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>It adds {price} to the score to expect, but wins the match more often.</source>
      <translation>تزيد نقاطك المتوقعة {price}، لكن فرصتك في المباراة أكبر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>You trail by {behind} in the last round, so not going down is a gamble for the match. Its price: if an opponent goes out first, you lose {ours}, not {theirs}.</source>
      <translation>أنت متأخر بفارق {behind} في الجولة الأخيرة، فترك النزول مغامرة من أجل المباراة. وثمنها أن يُحسب عليك {ours} لا {theirs} إن سبقك خصم إلى إنهاء الجولة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>Hold on for a Hand, which doubles the score: you make it by drawing {cards}.</source>
      <translation>انتظر الهاند، فهو يضاعف النقاط، ويكتمل بسحب {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>Hold on for a Hand: {melded} of your 14 cards are in melds already, and going down would give it up.</source>
      <translation>انتظر الهاند: في مجموعاتك الآن {melded} من أوراقك الأربع عشرة، والنزول يفوّته عليك.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>It is worth the risk, though an opponent has only {n} cards left.</source>
      <translation>
        <numerusform>الأمر يستحق المخاطرة، وإن لم يبقَ مع أحد الخصوم شيء.</numerusform>
        <numerusform>الأمر يستحق المخاطرة، وإن لم يبقَ مع أحد الخصوم إلا ورقة واحدة.</numerusform>
        <numerusform>الأمر يستحق المخاطرة، وإن لم يبقَ مع أحد الخصوم إلا ورقتان.</numerusform>
        <numerusform>الأمر يستحق المخاطرة، وإن لم يبقَ مع أحد الخصوم إلا {n} أوراق.</numerusform>
        <numerusform>الأمر يستحق المخاطرة، وإن لم يبقَ مع أحد الخصوم إلا {n} ورقة.</numerusform>
        <numerusform>الأمر يستحق المخاطرة، وإن لم يبقَ مع أحد الخصوم إلا {n} ورقة.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>Picking up would use up a joker, which is worth more in your hand.</source>
      <translation>الالتقاط يكلّفك جوكرًا، وبقاؤه في يدك أنفع.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>Laying more would use up a joker, which is worth more in your hand.</source>
      <translation>إنزال المزيد يكلّفك جوكرًا، وبقاؤه في يدك أنفع.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>With fewer than three cards in hand, you could never pick up a discard.</source>
      <translation>لو بقي في يدك أقل من ثلاث أوراق لما استطعت التقاط أي ورقة مرمية.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>On the table, your joker could be taken with {cards}.</source>
      <translation>لو أنزلت جوكرك لأمكن أخذه مقابل {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>No opponent is down, so there is no hurry. Laying more would give them room for {cards}.</source>
      <translation>لم ينزل أي خصم، فلا تستعجل. لو أنزلت أكثر لفتحت لهم مكانًا لتركيب {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>Laying more would let an opponent lay off {cards}.</source>
      <translation>لو أنزلت أكثر لاستطاع خصم تركيب {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>Going out now would score too little: playing on wins the match more often.</source>
      <translation>إنهاء الجولة الآن لا يكفيك، وفرصتك في المباراة أكبر إن واصلت.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>Picking up {top} would put no more of your own cards in melds.</source>
      <translation>التقاط {top} لا يزيد ما في المجموعات من أوراق يدك.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/waiting.py" />
      <source>That gives you {n} more unseen cards to hope for, {ours} in all.</source>
      <translation>
        <numerusform>بهذا لا يزيد ما تنتظره، والمجموع {ours}.</numerusform>
        <numerusform>بهذا يزيد ما تنتظره مما لم يظهر ورقة واحدة، والمجموع {ours}.</numerusform>
        <numerusform>بهذا يزيد ما تنتظره مما لم يظهر ورقتين، والمجموع {ours}.</numerusform>
        <numerusform>بهذا يزيد ما تنتظره مما لم يظهر {n} أوراق، والمجموع {ours}.</numerusform>
        <numerusform>بهذا يزيد ما تنتظره مما لم يظهر {n} ورقة، والمجموع {ours}.</numerusform>
        <numerusform>بهذا يزيد ما تنتظره مما لم يظهر {n} ورقة، والمجموع {ours}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/waiting.py" />
      <source>You can then go out by drawing {cards}.</source>
      <translation>بعدها تنهي الجولة إن سحبت {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/waiting.py" />
      <source>You can then make a Hand by drawing {cards}.</source>
      <translation>بعدها يكتمل الهاند إن سحبت {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/kit.py" />
      <source>Ask for konkan</source>
      <translation>اطلب كونكان</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/kit.py" />
      <source>Lay down</source>
      <translation>انزل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/kit.py" />
      <source>Draw</source>
      <translation>اسحب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/course.py" />
      <source>Open with 51</source>
      <translation>النزول بـ51</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/course.py" />
      <source>You can go down now. Find the best way.</source>
      <translation>يمكنك النزول الآن. ابحث عن أفضل طريقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/course.py" />
      <source>Once you are down, being caught costs only the cards left in your hand.</source>
      <translation>بعد النزول لا يُحسب عليك إلا ما بقي في يدك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/course.py" />
      <source>Win the joker</source>
      <translation>اكسب الجوكر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/course.py" />
      <source>A joker on the table can be yours. Make the most of this turn.</source>
      <translation>على الأرض جوكر يمكن أن يصير لك. استغل هذا الدور.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/course.py" />
      <source>Each turn, look at what the jokers on the table stand for.</source>
      <translation>انظر في كل دور إلى ما ينوب عنه كل جوكر على الأرض.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/course.py" />
      <source>Go out</source>
      <translation>أنهِ الجولة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/course.py" />
      <source>You can go out in this turn. Find how.</source>
      <translation>يمكنك إنهاء الجولة في هذا الدور. اكتشف كيف.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/course.py" />
      <source>Try every card on every meld, and keep one for the discard.</source>
      <translation>جرّب كل ورقة على كل مجموعة، وأبقِ واحدة للرمي.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/course.py" />
      <source>Whoever goes over {limit} points loses the match.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/course.py" />
      <source>The lower total after three rounds wins the match.</source>
      <translation>يفوز بالمباراة صاحب المجموع الأقل بعد ثلاث جولات.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Going down</source>
      <translation>النزول</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>In Konkan you race to empty your hand. A turn begins with a card: draw one.</source>
      <translation>كونكان سباق للتخلص من أوراقك. يبدأ الدور بأخذ ورقة: اسحب واحدة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Begin by drawing from the stock.</source>
      <translation>ابدأ بسحب ورقة من كومة السحب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Your first melds must be worth 51 together, and one must be a run: three or more in a row, in one suit. You hold them now. Lay them down, and then discard.</source>
      <translation>يجب أن تبلغ مجموعاتك الأولى 51 معًا، وأن تكون إحداها متسلسلة: ثلاث أوراق متتالية أو أكثر من نوع واحد. هي في يدك الآن. انزل بها، ثم ارمِ ورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Not yet: you hold 51 points. Press Lay down before you discard.</source>
      <translation>ليس بعد: في يدك 51 نقطة. اضغط «انزل» قبل أن ترمي.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>You are down. Cards count as numbered, courts 10 and aces 11. Those left in your hand are penalty points, and the lowest total wins the match.</source>
      <translation>لقد نزلت. تُحسب الأوراق بأرقامها، والصور 10، والآس 11. وما يبقى في يدك نقاط عليك، ويفوز بالمباراة صاحب أقل مجموع.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Laying off</source>
      <translation>التركيب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Once down, you may add to anybody's melds. Drag {first} and {second} onto the runs that they fit. Then discard.</source>
      <translation>بعد النزول يمكنك التركيب على مجموعات أي لاعب. انقل {first} ثم {second} إلى المتسلسلتين المناسبتين. ثم ارمِ ورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Before you discard, drag {card} onto the run that it fits.</source>
      <translation>قبل أن ترمي، انقل ورقة {card} إلى المتسلسلة التي تناسبها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Cards left in your hand count against you, so lay off whatever fits.</source>
      <translation>ما يبقى في يدك يُحسب عليك، فركّب كل ما يمكن تركيبه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Jokers</source>
      <translation>الجوكر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>A joker stands for any card, and shows which. Drop {card} on it to take it. Meld it with your two nines, or keep it. Then discard.</source>
      <translation>ينوب الجوكر عن أي ورقة، وتظهر عليه الورقة التي ينوب عنها. ضع {card} عليه لتأخذه. أنزِله مع التسعتين أو احتفظ به. ثم ارمِ ورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>A joker is worth having. First drop {card} on it.</source>
      <translation>الجوكر ورقة ثمينة. ضع عليه {card} أولًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Well done. A set gives up its joker only when all four suits are there.</source>
      <translation>أحسنت. لا يؤخذ الجوكر من المتشابهة إلا إذا اكتملت أنواعها الأربعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Konkan</source>
      <comment>the winning hand</comment>
      <translation>الكونكان</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>A konkan is a run of ten or eleven and a set, laid all at once. The top discard completes yours: click the melds that are offered, then discard.</source>
      <translation>الكونكان متسلسلة من عشر أوراق أو إحدى عشرة ومعها متشابهة، تنزل دفعة واحدة. آخر ورقة مرمية تكمله لك: انقر المجموعات المعروضة، ثم ارمِ ورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Don't miss it! Pick up the top discard, and lay all fourteen cards.</source>
      <translation>لا تفوّته! التقط آخر ورقة مرمية، وأنزِل الأوراق الأربع عشرة كلها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Konkan! In the last round it wins the whole match, whatever the score.</source>
      <translation>كونكان! في الجولة الأخيرة تفوز به بالمباراة كلها، مهما كانت النقاط.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>A turn</source>
      <translation>الدور</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>The score</source>
      <translation>حساب النقاط</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Knock-out</source>
      <translation>لعبة الخروج</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Meld your fourteen cards before the others do. Points are penalties: too many put you out, and the last one left wins.</source>
      <translation>أنزل أوراقك الأربع عشرة قبل غيرك. النقاط تُسجَّل عليك: إن كثرت خرجت، ويفوز آخر من يبقى.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Meld your fourteen cards before the others do. Points are penalties, and the lowest total after the last round wins.</source>
      <translation>أنزِل أوراقك الأربع عشرة قبل الآخرين. النقاط تُحسب عليك، ويفوز صاحب أقل مجموع بعد الجولة الأخيرة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>A set is three or four cards of one rank in different suits. A run is three or more cards in a row in one suit, with the ace below the two or above the king. A joker stands for any card, but every meld needs two real ones.</source>
      <translation>المتشابهة (البير) ثلاث أوراق أو أربع من رتبة واحدة وأنواع مختلفة. والمتسلسلة ثلاث أوراق متتالية أو أكثر من نوع واحد، ويأتي الآس قبل الاثنين أو بعد الشايب. ينوب الجوكر عن أي ورقة، لكن لا بد في كل مجموعة من ورقتين حقيقيتين.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>At this table a meld may hold only one joker.</source>
      <translation>على هذه الطاولة لا يجوز في المجموعة إلا جوكر واحد.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Draw from the stock, lay what you like, and discard one card. You may pick up the top discard instead of drawing, if you lay it in a new meld at once. The first player has an extra card, and only discards.</source>
      <translation>اسحب من كومة السحب، وأنزِل ما تشاء، ثم ارمِ ورقة. يجوز لك التقاط آخر ورقة مرمية بدل السحب إن أنزلتها فورًا في مجموعة جديدة. مع اللاعب الأول ورقة زائدة، فيكتفي بالرمي.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Once down, you may pick up a discard to add it to a meld on the table.</source>
      <translation>بعد النزول يجوز لك التقاط الورقة المرمية لتركيبها على مجموعة في الأرض.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Your first melds must together be worth {points} or more.</source>
      <translation>لتنزل، يجب أن تبلغ مجموعاتك الأولى معًا {points} أو أكثر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>One of your first melds must be a run.</source>
      <translation>يجب أن تكون إحدى مجموعاتك الأولى متسلسلة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>An ace below the two counts only 1.</source>
      <translation>الآس قبل الاثنين يساوي 1 فقط.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Cards count as numbered, courts 10 and aces 11. These two melds make 51.</source>
      <translation>كل ورقة برقمها، والصور بـ10، والآس بـ11. هاتان المجموعتان تساويان 51.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Discard your last card to go out. Players who are down add the cards in their hands, with {joker} for a joker. The others add {penalty}.</source>
      <translation>تنهي الجولة برمي ورقتك الأخيرة. من نزل تُسجَّل عليه أوراق يده، والجوكر بـ{joker}. ومن لم ينزل يُسجَّل عليه {penalty}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Going out takes {bonus} off your score.</source>
      <translation>من ينهي الجولة يُخصم من نقاطه {bonus}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Laying all fourteen cards at once, as new melds, is a Hand, and doubles every score. If the stock runs out three times, the round is dealt again.</source>
      <translation>إنزال الأوراق الأربع عشرة دفعة واحدة في مجموعات جديدة يسمى «هاند»، وهو يضاعف نقاط الجميع. وإن نفدت كومة السحب ثلاث مرات أُعيد توزيع الجولة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>A Hand that is a run of ten or eleven and a set is a konkan. It costs every opponent {penalty}, down or not.</source>
      <translation>الهاند المؤلف من متسلسلة من عشر أوراق أو إحدى عشرة ومتشابهة هو كونكان. يُسجَّل به على كل خصم {penalty}، نزل أم لم ينزل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>In the last round it wins the match outright.</source>
      <translation>وفي الجولة الأخيرة يفوز صاحبه بالمباراة مهما كانت النقاط.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>In any round, a player who is not down may ask for konkan. From then on they may pick up any top discard, but may lay nothing except a whole konkan.</source>
      <translation>في أي جولة، يجوز لمن لم ينزل أن يطلب كونكان. بعدها يلتقط ما شاء من أعلى كومة الرمي، لكنه لا ينزل إلا بكونكان كامل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>In the last round, a player who is not down may ask for konkan. From then on they may pick up any top discard, but may lay nothing except a whole konkan.</source>
      <translation>في الجولة الأخيرة يجوز لمن لم ينزل أن يطلب كونكان. وله بعدها أن يلتقط آخر ورقة مرمية أيًّا كانت، لكنه لا ينزل إلا بكونكان كامل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Rising opening</source>
      <translation>النزول التصاعدي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Once somebody is down, the next opening must be worth more than the highest so far, a partner's included. Each round starts afresh.</source>
      <translation>إذا نزل لاعب وجب أن يزيد النزول التالي على أعلى نزول قبله، ولو كان نزول الشريك. ويبدأ الحساب من جديد في كل جولة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Once down, you may add to anybody's melds. Take a joker from a run by putting its card in its place, or from a set by making it four real cards.</source>
      <translation>بعد النزول يمكنك التركيب على مجموعات أي لاعب. خذ الجوكر من المتسلسلة بوضع الورقة التي ينوب عنها مكانه، ومن المتشابهة بإكمالها أربع أوراق حقيقية.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Bonus Hands</source>
      <translation>هاند مضاعف</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Some Hands multiply every score again. Look at all fifteen cards but the jokers: one colour is ×2, and one suit is ×4 instead. Discarding a joker last is ×2 besides.</source>
      <translation>بعض أنواع الهاند تضاعف النقاط كلها مرة أخرى. تُحسب الأوراق الخمس عشرة عدا الجوكر: اللون الواحد يضربها في 2، والشكل الواحد في 4. وإن كانت آخر رمية جوكرًا ضُربت في 2 فوق ذلك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Tables pay these differently. The multipliers here follow one program's rules.</source>
      <translation>تختلف الطاولات في حسابها، والمضاعفات هنا مأخوذة من قواعد أحد البرامج.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>There is no fixed number of rounds. After each, anybody whose total is over {limit} is out, and gets no more cards. At exactly {limit} you are still in.</source>
      <translation>لا عدد ثابتًا للجولات. بعد كل جولة يخرج من تجاوز مجموعه {limit}، فلا تُوزَّع له أوراق. ومن بلغ {limit} بالضبط يبقى.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Partners</source>
      <translation>شراكة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Your partner sits opposite. Each of you goes down separately, and sees only your own cards.</source>
      <translation>يجلس شريكك قبالتك. ينزل كل منكما وحده، ولا يرى إلا أوراقه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>When either of you goes out, your side takes the bonus and the other's cards don't count. The losing side adds up the penalties of both its players. Tables score partners in different ways: this is the way chosen here.</source>
      <translation>إذا أنهى أحدكما الجولة نال فريقكما المكافأة ولم تُحسب أوراق الآخر. ويُجمع على الفريق الخاسر ما على لاعبَيه. تختلف المجالس في حساب الشراكة، وهذه هي الطريقة المعتمدة هنا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>Your partner sits opposite, and has one card left. Your melds may give it a place. Press Lay down, and discard.</source>
      <translation>شريكك يجلس قبالتك وبقيت معه ورقة واحدة، وقد تجد مكانها في مجموعاتك. اضغط «انزل» ثم ارمِ ورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>Your partner went out on your run. Your side wins, and your own cards cost nothing.</source>
      <translation>أنهى شريكك الجولة على متسلسلتك. فاز فريقك، ولا تُحسب أوراقك عليك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>The next player may pick up your discard, so watch what they throw away. Find the card that they have just shown they don't want, and discard it.</source>
      <translation>قد يأخذ اللاعب التالي ما ترميه، فراقب ما يرميه هو. ابحث عن الورقة التي أظهر للتو أنه لا يريدها، وارمِها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>They might use that one. They have just discarded {card}.</source>
      <translation>قد يستفيد من هذه. لقد رمى للتو {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>With two packs every card has a twin, and the twin of their discard is the safest.</source>
      <translation>مع رزمتين لكل ورقة توأم، وتوأم ما رماه خصمك هو الأكثر أمانًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>Holding back for a Hand</source>
      <translation>التريّث من أجل الهاند</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>You could go down now. But all fourteen cards laid at once are a Hand, which counts double, and you lack only one. Lay nothing, and discard {card}.</source>
      <translation>يمكنك النزول الآن. لكن إنزال الأوراق الأربع عشرة دفعة واحدة هاند يُحسب مضاعفًا، ولا تنقصك إلا ورقة. لا تُنزل شيئًا، وارمِ {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>This time keep your melds in your hand. Discard {card}.</source>
      <translation>أبقِ مجموعاتك في يدك هذه المرة، وارمِ {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>Your opponent is not down, so there is time. Draw.</source>
      <translation>لم ينزل خصمك بعد، فما زال لديك وقت. اسحب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>There it is. Press Lay down, and discard your last card.</source>
      <translation>ها هي. اضغط «انزل» ثم ارمِ ورقتك الأخيرة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>Don't miss it! Lay all fourteen cards.</source>
      <translation>لا تفوّتها! أنزِل الأوراق الأربع عشرة كلها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>A Hand! Wait for one only while nobody is close to going out: being caught is dear.</source>
      <translation>هاند! لا تنتظره إلا إذا كان الجميع بعيدين عن الإنهاء، فعدم النزول ثمنه غالٍ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/game.py" />
      <source>Konkan</source>
      <translation>كونكان العربي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Four play as two sides. Partners sit opposite, and share one score.</source>
      <translation>يلعب أربعة في فريقين. يجلس الشريكان متقابلين، ونقاطهما واحدة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Rounds</source>
      <translation>الجولات</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>After this many rounds, the lowest total wins the match.</source>
      <translation>بعد هذا العدد من الجولات يفوز بالمباراة صاحب أقل مجموع.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>{n} rounds</source>
      <translation>
        <numerusform>{n} جولة</numerusform>
        <numerusform>جولة واحدة</numerusform>
        <numerusform>جولتان</numerusform>
        <numerusform>{n} جولات</numerusform>
        <numerusform>{n} جولة</numerusform>
        <numerusform>{n} جولة</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Knock-out limit</source>
      <translation>حدّ الخروج</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>A total over this puts you out, and the last one left wins. With 0, nobody goes.</source>
      <translation>من تجاوز مجموعه هذا الحد خرج، ويفوز آخر من يبقى. مع 0 لا يخرج أحد.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Points to go down</source>
      <translation>نقاط النزول</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>What your first melds must be worth together.</source>
      <translation>القيمة التي يجب أن تبلغها مجموعاتك الأولى معًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Opening needs a run</source>
      <translation>النزول بمتسلسلة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Each opening must be worth more than the earlier ones of the round.</source>
      <translation>يجب أن تزيد قيمة كل نزول على ما سبقه في الجولة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Low ace</source>
      <translation>الآس الصغير</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>What an ace below the two counts in a run.</source>
      <translation>قيمة الآس حين يأتي قبل الاثنين في متسلسلة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Joker penalty</source>
      <translation>غرامة الجوكر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>What a joker left in your hand costs.</source>
      <translation>ما يُحسب عليك إن بقي الجوكر في يدك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Jokers in a meld</source>
      <translation>الجوكر في المجموعة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>The most jokers that one meld may hold.</source>
      <translation>كم جوكرًا يجوز في المجموعة الواحدة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>A Hand in one colour, in one suit or ending on a joker multiplies the scores.</source>
      <translation>هاند اللون، وهاند الشكل، وهاند الجوكر تضاعف نقاط الجولة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Bonus for going out</source>
      <translation>مكافأة إنهاء الجولة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>What going out takes off your score. A Hand takes off twice this.</source>
      <translation>ما يُخصم من نقاطك حين تنهي الجولة. والهاند يخصم ضعفه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Penalty for not going down</source>
      <translation>غرامة عدم النزول</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>What it costs to be caught before you are down. A Hand doubles it.</source>
      <translation>ما يُحسب عليك إن انتهت الجولة قبل أن تنزل. والهاند يضاعفه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Pick up to lay off</source>
      <translation>الالتقاط للتركيب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Konkan counts</source>
      <translation>احتساب الكونكان</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Without it nobody may ask for konkan, and a konkan is an ordinary Hand.</source>
      <translation>من دونه لا يطلب أحد كونكان، ويُحسب الكونكان هاندًا عاديًّا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Ask in any round</source>
      <translation>الطلب في أي جولة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>You may ask for konkan in every round, not only the last.</source>
      <translation>يجوز طلب كونكان في كل جولة، لا في الأخيرة وحدها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Two packs and two jokers. Go down with 51 points, then empty your hand.</source>
      <translation>رزمتان وجوكران. انزل بمجموعات قيمتها 51 نقطة، ثم تخلّص من أوراقك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Konkan, with a run</source>
      <translation>كونكان بمتسلسلة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Go down with 51 points, in melds of which one is a run.</source>
      <translation>تنزل بـ51 نقطة، وبين مجموعاتك متسلسلة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Konkan, 71</source>
      <translation>كونكان 71</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Go down with 71 points, in melds of which one is a run.</source>
      <translation>تنزل بـ71 نقطة، وبين مجموعاتك متسلسلة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Konkan partners</source>
      <translation>كونكان شراكة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Two against two. When either partner goes out, the side wins the round.</source>
      <translation>اثنان ضد اثنين. متى أنهى أحد الشريكين أوراقه فاز فريقه بالجولة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Hand</source>
      <comment>the game</comment>
      <translation>هاند</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Go down with any melds worth 51 points. There is no konkan.</source>
      <translation>انزل بأي مجموعات تبلغ 51 نقطة. ولا كونكان في هذه اللعبة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Hand partners</source>
      <translation>هاند شراكة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Hand for two against two, with partners sitting opposite.</source>
      <translation>هاند يلعبه اثنان ضد اثنين، ويجلس الشريكان متقابلين.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Saudi Hand</source>
      <translation>هاند سعودي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Hand in which each opening must beat the one before.</source>
      <translation>هاند يجب أن يزيد فيه كل نزول على الذي قبله.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Gulf Hand</source>
      <translation>هاند خليجي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Hand with one joker in a meld, and bonuses for a Hand in one colour or suit.</source>
      <translation>هاند بجوكر واحد في المجموعة، مع مضاعفة لهاند اللون وهاند الشكل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Knock-out Konkan</source>
      <translation>كونكان بالخروج</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Go over 301 and you are out. The last one left wins.</source>
      <translation>من تجاوز 301 خرج، ويفوز آخر من يبقى.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>A game with partners needs four players, not {players}.</source>
      <translation>تحتاج لعبة الشراكة إلى أربعة لاعبين، لا {players}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>Knock-out is played without partners.</source>
      <translation>لعبة الخروج تُلعب بلا شركاء.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>A meld needs at least two cards that are not jokers.</source>
      <translation>تحتاج المجموعة إلى ورقتين على الأقل غير الجوكر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>A set holds four cards at most.</source>
      <translation>لا تزيد المتشابهة على أربع أوراق.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>A set can't hold the same suit twice.</source>
      <translation>لا يتكرر النوع نفسه في المتشابهة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>There is no such meld on the table.</source>
      <translation>لا توجد مجموعة كهذه على الأرض.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>A meld on the table keeps all its cards, and its jokers' places.</source>
      <translation>تحتفظ مجموعة الأرض بكل أوراقها، وبمواضع الجوكر فيها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>That would leave the meld as it is.</source>
      <translation>هذا لا يغيّر شيئًا في المجموعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>A set gives up its joker only when all four suits are there.</source>
      <translation>لا يؤخذ الجوكر من المتشابهة إلا إذا اكتملت أنواعها الأربعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>The first turn of a round is only a discard.</source>
      <translation>الدور الأول في الجولة رمي فقط.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>First draw from the stock, or pick up the top discard.</source>
      <translation>اسحب أولًا من كومة السحب، أو التقط آخر ورقة مرمية.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>You have already taken a card this turn.</source>
      <translation>سبق أن أخذت ورقة في هذا الدور.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>You must keep one card to discard.</source>
      <translation>عليك أن تُبقي ورقة لترميها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>You must go down with new melds before you add to others.</source>
      <translation>عليك النزول بمجموعات جديدة قبل التركيب على غيرها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>To go down you need {needed}, and these melds are worth {value}.</source>
      <translation>يتطلب النزول {needed}، وقيمة هذه المجموعات {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>To go down, one of your melds must be a run.</source>
      <translation>يتطلب النزول أن تكون إحدى مجموعاتك متسلسلة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>To pick up {card}, you must lay it in a new meld.</source>
      <translation>لتلتقط ورقة {card} عليك إنزالها في مجموعة جديدة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>To pick up {card}, you must lay it in a new meld or add it to one on the table.</source>
      <translation>لتلتقط ورقة {card} عليك إنزالها في مجموعة جديدة أو تركيبها على مجموعة في الأرض.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>You can't discard the card that you have just picked up.</source>
      <translation>لا يمكنك رمي الورقة التي التقطتها للتو.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>To ask for konkan, pick up the top discard and meld nothing.</source>
      <translation>لتطلب كونكان التقط آخر ورقة مرمية ولا تُنزل شيئًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>You can't ask for konkan once you are down.</source>
      <translation>لا يمكنك طلب كونكان بعد النزول.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>These house rules have no konkan, so nobody can ask for it.</source>
      <translation>لا كونكان في هذه القواعد، فلا يمكن طلبه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>You can ask for konkan only in the last round.</source>
      <translation>لا يمكنك طلب كونكان إلا في الجولة الأخيرة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>Knock-out has no last round, so nobody can ask for konkan.</source>
      <translation>ليس في لعبة الخروج جولة أخيرة، فلا أحد يطلب كونكان.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>You have asked for konkan, so you may lay nothing but a whole konkan.</source>
      <translation>لقد طلبت كونكان، فلا تنزل إلا بكونكان كامل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>The stock is empty, so the discards must be shuffled first.</source>
      <translation>كومة السحب فارغة، فيجب خلط الأوراق المرمية أولًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>The discards are shuffled only when a turn begins with an empty stock.</source>
      <translation>لا تُخلط الأوراق المرمية إلا إذا بدأ دور وكومة السحب فارغة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>The new stock must be exactly the discards under the top one.</source>
      <translation>يجب أن تضم كومة السحب الجديدة كل الأوراق المرمية عدا العليا، ولا شيء غيرها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>Went out: {points}</source>
      <translation>إنهاء الجولة: {points}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>Partner went out: {points}</source>
      <translation>أنهى الشريك: {points}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>Not down: {points}</source>
      <translation>دون نزول: {points}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>Lost to a konkan: {points}</source>
      <translation>كونكان للخصم: {points}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>All one suit ×{times}.</source>
      <translation>كلها من نوع واحد ×{times}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>All one colour ×{times}.</source>
      <translation>كلها من لون واحد ×{times}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>Ends on a joker ×{times}.</source>
      <translation>الرمية الأخيرة جوكر ×{times}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>Cards: {sum}</source>
      <translation>الأوراق: {sum}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>{count}, doubled</source>
      <translation>{count}، مضاعفة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>{count}, times {times}</source>
      <translation>{count}، ضرب {times}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>Konkan ×2.</source>
      <translation>كونكان ×2.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>Hand ×2.</source>
      <translation>هاند ×2.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/draft.py" />
      <source>Melds on the table stay there. To get a joker, put its card in its place.</source>
      <translation>مجموعات الأرض تبقى في مكانها. لتأخذ الجوكر ضع مكانه الورقة التي ينوب عنها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/draft.py" />
      <source>First take back the joker that this card freed.</source>
      <translation>استرجِع أولًا الجوكر الذي حرّرته هذه الورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/draft.py" />
      <source>Only the top discard can be picked up.</source>
      <translation>لا تُلتقط إلا آخر ورقة مرمية.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/draft.py" />
      <source>A card from the stock goes into your hand.</source>
      <translation>الورقة المسحوبة تذهب إلى يدك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/draft.py" />
      <source>Swap the joker</source>
      <translation>بدّل الجوكر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/draft.py" />
      <source>Pick up</source>
      <translation>التقط</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/draft.py" />
      <source>Lay off</source>
      <translation>ركّب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/fitting.py" />
      <source>That doesn't fit this meld.</source>
      <translation>هذا لا يناسب هذه المجموعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/fitting.py" />
      <source>A meld is one rank in different suits, or cards in a row in one suit.</source>
      <translation>المجموعة أوراق من رتبة واحدة وأنواع مختلفة، أو أوراق متتالية من نوع واحد.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You went out!</source>
      <translation>أنهيت الجولة!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} went out.</source>
      <translation>{name:أنهى|أنهت} {name} الجولة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You went out with a Hand!</source>
      <translation>هاند! أنهيت الجولة!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} went out with a Hand.</source>
      <translation>{name:أنهى|أنهت} {name} الجولة بهاند.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You made a konkan!</source>
      <translation>حقّقت كونكان!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} made a konkan.</source>
      <translation>{name:حقّق|حقّقت} {name} كونكان.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>I'm out!</source>
      <translation>أنهيتُ!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>Hand!</source>
      <translation>هاند!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>Konkan!</source>
      <translation>كونكان!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>round {round}</source>
      <translation>الجولة {round}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>round {round} of {rounds}</source>
      <translation>الجولة {round} من {rounds}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>To go down: {points}</source>
      <translation>النزول من {points}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>Out over {limit}</source>
      <translation>يخرج من يتجاوز {limit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>Asking for konkan</source>
      <translation>{name:طلب|طلبت} كونكان</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>Draw a card.</source>
      <comment>name of a move</comment>
      <translation>سحب ورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>Pick up the discard.</source>
      <comment>name of a move</comment>
      <translation>التقاط الورقة المرمية.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>Ask for konkan.</source>
      <comment>name of a move</comment>
      <translation>طلب الكونكان.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>Take {cards}.</source>
      <comment>name of a move</comment>
      <translation>أخذ {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You laid a meld: {cards}.</source>
      <translation>أنزلت مجموعة: {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} laid a meld: {cards}.</source>
      <translation>{name:أنزل|أنزلت} {name} مجموعة: {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You swapped {card} for a joker.</source>
      <translation>أخذت الجوكر مقابل {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} swapped {card} for a joker.</source>
      <translation>{name:أخذ|أخذت} {name} الجوكر مقابل {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You took a joker in return for: {cards}.</source>
      <translation>أخذت الجوكر مقابل {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} took a joker in return for: {cards}.</source>
      <translation>{name:أخذ|أخذت} {name} الجوكر مقابل {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You laid off {card}.</source>
      <translation>ركّبت {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} laid off {card}.</source>
      <translation>{name:ركّب|ركّبت} {name} {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You added to a meld: {cards}.</source>
      <translation>ركّبت {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} added to a meld: {cards}.</source>
      <translation>{name:ركّب|ركّبت} {name} {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You picked up {card}.</source>
      <translation>التقطت {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} picked up {card}.</source>
      <translation>{name:التقط|التقطت} {name} {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You asked for konkan.</source>
      <translation>طلبت كونكان.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} asked for konkan.</source>
      <translation>{name:طلب|طلبت} {name} كونكان.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>Down with {points}</source>
      <comment>I am</comment>
      <translation>نزلتُ بـ{points}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} drew a card.</source>
      <translation>{name:سحب|سحبت} {name} ورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You drew {card}.</source>
      <translation>سحبت {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} drew {card}.</source>
      <translation>{name:سحب|سحبت} {name} {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>Nobody went out, so the round is dealt again.</source>
      <translation>لم يُنهِ أحد الجولة، فيُعاد توزيعها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>The discards were shuffled into a new stock.</source>
      <translation>خُلطت الأوراق المرمية وصارت كومة سحب جديدة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/openings.py" />
      <source>You can't go down yet: it takes {needed}, and your hand makes {value}.</source>
      <translation>لا يمكنك النزول بعد: يلزمك {needed}، ومعك {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/openings.py" />
      <source>You can go down, but not with this meld as it lies.</source>
      <translation>يمكنك النزول، لكن ليس بهذه المجموعة كما هي.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/table/piles.py" />
      <source>{n} points</source>
      <translation>
        <numerusform>‏{n} نقطة</numerusform>
        <numerusform>‏{n} نقطة</numerusform>
        <numerusform>‏{n} نقطتان</numerusform>
        <numerusform>‏{n} نقاط</numerusform>
        <numerusform>‏{n} نقطة</numerusform>
        <numerusform>‏{n} نقطة</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/piles.py" />
      <source>Discards</source>
      <translation>كومة الرمي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Lay what you wish, then discard.</source>
      <translation>أنزِل ما تشاء، ثم ارمِ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>You can lay a meld, or add to any on the table. Then discard.</source>
      <translation>يمكنك إنزال مجموعة، أو التركيب على أي مجموعة في الأرض. ثم ارمِ ورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>You can go down now, or discard and keep your melds for later.</source>
      <translation>يمكنك النزول الآن، أو الرمي وإبقاء مجموعاتك في يدك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>You start with an extra card: move one to the pile, to discard it.</source>
      <translation>تبدأ بورقة زائدة: انقل ورقة إلى كومة الرمي.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Draw from the stock, or pick up the top discard.</source>
      <translation>اسحب من كومة السحب، أو التقط آخر ورقة مرمية.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Draw a card from the stock.</source>
      <translation>اسحب ورقة من كومة السحب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Discard to ask for konkan: you may then pick up any discard, but lay nothing less than a konkan. Reset takes it back.</source>
      <translation>ارمِ ورقة لتطلب الكونكان: يمكنك بعدها أخذ أي ورقة مرمية، لكن لا تُنزل إلا كونكان كاملًا. «استرجع أوراقي» يلغي الطلب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>{cause} Lay more, or press Reset to take it all back.</source>
      <translation>‏{cause} أنزِل المزيد، أو اضغط «استرجع أوراقي» لتسترجع أوراقك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Discard your last card to go out.</source>
      <translation>ارمِ ورقتك الأخيرة لتنهي الجولة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Lay more if you wish, then discard.</source>
      <translation>أنزِل المزيد إن شئت، ثم ارمِ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Knocked out</source>
      <translation>خارج المباراة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Down with {points}</source>
      <comment>you</comment>
      <translation>{name:نزلتَ|نزلتِ} بـ{points}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Down with {points}</source>
      <translation>{name:نزل|نزلت} بـ{points}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Down</source>
      <translation>{name:نزل|نزلت}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Not down</source>
      <translation>لم {name:ينزل|تنزل}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>{count} of {goal}, no run</source>
      <translation>{count} من {goal}، بلا متسلسلة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/uses.py" />
      <source>Can be laid off</source>
      <translation>تصلح للتركيب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/uses.py" />
      <source>Frees a joker</source>
      <translation>تبدّل جوكرًا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/table/draft.py" />
      <source>Wait for your turn. Meanwhile you can rearrange your hand.</source>
      <translation>انتظر دورك. يمكنك ترتيب يدك في هذه الأثناء.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/table/draft.py" />
      <source>That card can't go there.</source>
      <translation>لا يمكن وضع هذه الورقة هناك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/table/draft.py" />
      <source>Those cards are not yours to move.</source>
      <translation>ليس لك أن تحرّك هذه الأوراق.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/table/draft.py" />
      <source>Choose just one card, from your hand.</source>
      <translation>اختر ورقة واحدة فقط من يدك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/table/draft.py" />
      <source>First finish your melds: each needs three cards that belong together.</source>
      <translation>أكمل مجموعاتك أولًا: تحتاج كل منها إلى ثلاث أوراق متوافقة.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/table/narration.py" />
      <source>Lay {n} cards.</source>
      <translation>
        <numerusform>إنزال {n} ورقة.</numerusform>
        <numerusform>إنزال ورقة واحدة.</numerusform>
        <numerusform>إنزال ورقتين.</numerusform>
        <numerusform>إنزال {n} أوراق.</numerusform>
        <numerusform>إنزال {n} ورقة.</numerusform>
        <numerusform>إنزال {n} ورقة.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/table/narration.py" />
      <source>Lay {cards}.</source>
      <comment>name of a move</comment>
      <translation>إنزال {cards}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/table/narration.py" />
      <source>{n} cards left</source>
      <translation>
        <numerusform>بقيت {n} ورقة</numerusform>
        <numerusform>بقيت ورقة واحدة</numerusform>
        <numerusform>بقيت ورقتان</numerusform>
        <numerusform>بقيت {n} أوراق</numerusform>
        <numerusform>بقيت {n} ورقة</numerusform>
        <numerusform>بقيت {n} ورقة</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/table/piles.py" />
      <source>Player {number}</source>
      <translation>اللاعب {number}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/table/piles.py" />
      <source>Stock: {count}</source>
      <translation>السحب: {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/daily.py" />
      <source>{game}: daily deal {number} of {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../conquian_desktop/play/daily.py" />
      <source>Won {won} of {count}</source>
      <translation>فزت في {won} من {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/daily.py" />
      <source>{result}, with help</source>
      <translation>{result}، بمساعدة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/house_rules.py" />
      <source>House rules that you saved.</source>
      <translation>قواعد حفظتها أنت.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/house_rules.py" />
      <source>{name}</source>
      <translation>{name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/house_rules.py" />
      <source>Yes</source>
      <translation>نعم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/house_rules.py" />
      <source>No</source>
      <translation>لا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/ladder.py" />
      <source>{name} and {partner}</source>
      <translation>{name} و{partner}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/daily.py" />
      <source>The expert is still playing your cards…</source>
      <translation>ما زال الخبير يلعب بأوراقك…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/daily.py" />
      <source>With your cards, the expert won.</source>
      <translation>فاز الخبير بأوراقك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/daily.py" />
      <source>With your cards, the expert drew.</source>
      <translation>تعادل الخبير بأوراقك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/daily.py" />
      <source>With your cards, the expert lost.</source>
      <translation>خسر الخبير بأوراقك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/daily.py" />
      <source>{result} Points: {points}.</source>
      <translation>{result} النقاط: {points}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/daily.py" />
      <source>Daily deal {number} of {count}</source>
      <translation>توزيعة اليوم {number} من {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/daily.py" />
      <source>{deal}. {expert}</source>
      <translation>{deal}. {expert}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/daily.py" />
      <source>The day's results</source>
      <translation>نتائج اليوم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/guided.py" />
      <source>Home</source>
      <translation>الرئيسية</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/lesson.py" />
      <source>Like this. Now finish the move.</source>
      <translation>هكذا. والآن أكمل الحركة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/lesson.py" />
      <source>Lesson {number} of {count}: {title}
{text}</source>
      <translation>الدرس {number} من {count}: {title}
{text}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/lesson.py" />
      <source>Next lesson</source>
      <translation>الدرس التالي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/lesson.py" />
      <source>Leave the tutorial</source>
      <translation>غادر الدروس</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/puzzle.py" />
      <source>This is the best move.</source>
      <translation>هذه أفضل حركة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/puzzle.py" />
      <source>Puzzle: {theme} {stars}</source>
      <translation>لغز: {theme} {stars}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/puzzle.py" />
      <source>Puzzle: from one of your games</source>
      <translation>لغز من إحدى ألعابك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/puzzle.py" />
      <source>You went wrong here. Find a better move.</source>
      <translation>أخطأت هنا. ابحث عن حركة أفضل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/onward.py" />
      <source>You beat {name}! You are at the top of the ladder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../conquian_desktop/play/onward.py" />
      <source>New match</source>
      <translation>مباراة جديدة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/onward.py" />
      <source>You beat {name}! Next up: {rival}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../conquian_desktop/play/onward.py" />
      <source>Play {rival}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../conquian_desktop/play/puzzles.py" />
      <source>Easy</source>
      <comment>puzzle</comment>
      <translation>سهلة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/puzzles.py" />
      <source>Medium</source>
      <comment>puzzle</comment>
      <translation>متوسطة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/puzzles.py" />
      <source>Hard</source>
      <comment>puzzle</comment>
      <translation>صعبة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/saver.py" />
      <source>The game is open in another window too. This one's game goes to the history when you quit.</source>
      <translation>البرنامج مفتوح في نافذة أخرى أيضًا. ستُنقل لعبة هذه النافذة إلى السجل عند الخروج.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/saver.py" />
      <source>Your unfinished game is kept in the history, where you can take it up again.</source>
      <translation>لعبتك غير المكتملة محفوظة في السجل، ويمكنك متابعتها من هناك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Take it back?</source>
      <translation>هل تتراجع عنها؟</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>There is a much better move.</source>
      <translation>هناك حركة أفضل بكثير.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Show me</source>
      <translation>أرني</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Play it anyway</source>
      <translation>العبها كما هي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Take it back</source>
      <translation>تراجع عنها</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Leave</source>
      <comment>a puzzle, or the mistakes tried again</comment>
      <translation>خروج</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Next</source>
      <comment>puzzle or mistake</comment>
      <translation>التالي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Skip</source>
      <translation>تخطَّ</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>The coach is weighing your move…</source>
      <translation>يقيّم المدرّب حركتك…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>{verdict}: {chances}</source>
      <translation>‏{verdict}: {chances}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>There is a better move.</source>
      <translation>هناك حركة أفضل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Try again</source>
      <translation>حاول مرة أخرى</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>The expert chose another move: {reason}</source>
      <translation>اختار الخبير حركة أخرى: {reason}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Done</source>
      <translation>تم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Solved!</source>
      <translation>أصبت!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/hints.py" />
      <source>The computer could not think of a hint. Please try again.</source>
      <translation>لم يجد الحاسوب تلميحًا. حاول مرة أخرى.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/hints.py" />
      <source>{advice} (Undo brings back what you had laid.)</source>
      <translation>‏{advice} («تراجع» يعيد ما أنزلته.)</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/hints.py" />
      <source>This is about as good as the best move.</source>
      <translation>هذه تكاد تساوي أفضل حركة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/moments.py" />
      <source>Good luck</source>
      <comment>a lucky card</comment>
      <translation>حظ حسن</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/moments.py" />
      <source>Bad luck</source>
      <translation>حظ سيئ</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/moments.py" />
      <source>A turn in your favour</source>
      <translation>تحوّل لصالحك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/moments.py" />
      <source>A turn against you</source>
      <translation>تحوّل ضدك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/moments.py" />
      <source>The cards as they were dealt.</source>
      <translation>الأوراق كما وُزّعت.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/moments.py" />
      <source>It was {card}.</source>
      <translation>كانت الورقة {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/moments.py" />
      <source>The hidden cards suited your move.</source>
      <translation>وافقت الأوراق المخفية حركتك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/moments.py" />
      <source>The hidden cards were against your move.</source>
      <translation>عاكست الأوراق المخفية حركتك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/move_check.py" />
      <source>The coach could not judge that move. Please try again.</source>
      <translation>لم يتمكن المدرّب من تقييم هذه الحركة. حاول مرة أخرى.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/move_words.py" />
      <source>Match {win}, points {points}</source>
      <translation>فرصة الفوز {win}، النقاط {points}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/move_words.py" />
      <source>Win {win}, draw {draw}, loss {loss}</source>
      <translation>فوز {win}، تعادل {draw}، خسارة {loss}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/move_words.py" />
      <source>It costs next to nothing.</source>
      <translation>كلفتها لا تُذكر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/move_words.py" />
      <source>Cost: {cost} (win {win}, loss {loss})</source>
      <translation>الكلفة: {cost} (فوز {win}، خسارة {loss})</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/presentation/coaching/move_words.py" />
      <source>Cost: {cost} of the match, and {n} points</source>
      <translation>
        <numerusform>الكلفة: {cost} من فرصة المباراة، و{n} نقطة</numerusform>
        <numerusform>الكلفة: {cost} من فرصة المباراة، ونقطة واحدة</numerusform>
        <numerusform>الكلفة: {cost} من فرصة المباراة، ونقطتان</numerusform>
        <numerusform>الكلفة: {cost} من فرصة المباراة، و{n} نقاط</numerusform>
        <numerusform>الكلفة: {cost} من فرصة المباراة، و{n} نقطة</numerusform>
        <numerusform>الكلفة: {cost} من فرصة المباراة، و{n} نقطة</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/move_words.py" />
      <source>Cost: {cost} of the match</source>
      <translation>الكلفة: {cost} من فرصة المباراة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/review.py" />
      <source>The coach is going through the deal…</source>
      <translation>يراجع المدرّب اللعب…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/review.py" />
      <source>The coach could not review every move.</source>
      <translation>لم يتمكن المدرّب من مراجعة كل الحركات.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/review.py" />
      <source>Try again: {number} of {count}</source>
      <translation>محاولة أخرى: {number} من {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/review.py" />
      <source>Your move was: {move} Find a better one.</source>
      <translation>كانت حركتك: {move} ابحث عن أفضل منها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/games.py" />
      <source>This is practice: it won't count in your statistics.</source>
      <translation>هذا تدريب: لن يُحتسب في إحصاءاتك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/games.py" />
      <source>{file} can't be opened. {cause}</source>
      <translation>تعذّر فتح {file}. {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/games.py" />
      <source>{file} can't be saved: {cause}</source>
      <translation>تعذّر حفظ {file}: {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/games.py" />
      <source>This is practice: the computer plays the other people's cards.</source>
      <translation>هذا تدريب: يلعب الحاسوب بأوراق الأشخاص الآخرين.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/people.py" />
      <source>The profile can't be removed: {cause}</source>
      <translation>تعذّر حذف الملف الشخصي: {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/people.py" />
      <source>The game is open in another window too.</source>
      <translation>البرنامج مفتوح في نافذة أخرى أيضًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/people.py" />
      <source>Saved as {file}.</source>
      <translation>حُفظ باسم {file}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/people.py" />
      <source>The profile “{name}” was imported.</source>
      <translation>تم استيراد الملف الشخصي «{name}».</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/card_counts.py" />
      <source>Unseen</source>
      <comment>cards</comment>
      <translation>لم تظهر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/card_counts.py" />
      <source>Mine</source>
      <comment>cards</comment>
      <translation>معي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/card_counts.py" />
      <source>Melded</source>
      <comment>cards</comment>
      <translation>نازلة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/card_counts.py" />
      <source>Dead</source>
      <comment>cards</comment>
      <translation>محروقة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Quick, quick! No time to lose!</source>
      <translation>بسرعة، بسرعة! لا وقت نضيّعه!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Hey! I wasn't ready!</source>
      <translation>مهلًا! لم أكن جاهزًا!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>First! Again, again!</source>
      <translation>سبقتكم! مرة ثانية، هيا!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Too fast for my own good.</source>
      <translation>في العجلة الندامة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>All in good time.</source>
      <translation>كل شيء في وقته حلو.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Oh dear. What's the hurry?</source>
      <translation>على مهلك، لماذا العجلة؟</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Slow and steady, you see.</source>
      <translation>في التأني السلامة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Over already? I was just starting.</source>
      <translation>انتهينا؟ كنت أبدأ للتو.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Didn't see that coming, eh?</source>
      <translation>ما توقعتموها، صح؟</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>That's my trick!</source>
      <translation>هذه حيلتي أنا!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Finders keepers.</source>
      <translation>الشاطر يكسب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>I didn't want that one anyway.</source>
      <translation>العنب حامض على أي حال.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Nothing ventured, nothing gained!</source>
      <translation>من لا يغامر لا يكسب!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Now it gets interesting.</source>
      <translation>الآن حلا اللعب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Luck loves me tonight!</source>
      <translation>الحظ معي الليلة!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Double or nothing?</source>
      <translation>الجايات أكثر من الرايحات.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>I have thought this through.</source>
      <translation>فكّرتُ فيها مليًّا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Hm. I feared as much.</source>
      <translation>همم. هذا ما كنت أخشاه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Patience pays.</source>
      <translation>الصبر مفتاح الفرج.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Noted, for next time.</source>
      <translation>درس أحفظه للمرة القادمة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>I've been watching you.</source>
      <translation>عيني عليكم من البداية.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Grr. I'll remember that.</source>
      <translation>لن أنساها لك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Nothing gets past me.</source>
      <translation>لا يفوتني شيء.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>You slipped away. This time.</source>
      <translation>أفلتّم مني… هذه المرة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Try to keep up.</source>
      <translation>الحقوا بي إن استطعتم.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>A little headwind.</source>
      <translation>ريح عابرة، لا أكثر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>One swoop is enough.</source>
      <translation>انقضاضة واحدة تكفي.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Beaten by a feather.</source>
      <translation>سبقتموني بريشة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Every card tells me something.</source>
      <translation>كل ورقة تخبرني بشيء.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Good. A worthy move.</source>
      <translation>جميل. هذه لعبة معلّم.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>As I counted.</source>
      <translation>كما حسبتها تمامًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Well played. I bow to that.</source>
      <translation>لعب جميل. أرفع القبعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/drops.py" />
      <source>Turn a card</source>
      <translation>اكشف ورقة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/move_log.py" />
      <source>Meld: {cards}.</source>
      <translation>المجموعة: {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/move_log.py" />
      <source>Passed by everybody: {cards}.</source>
      <translation>مرّر الجميع: {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/offer_rows.py" />
      <source>Add to your set</source>
      <translation>إلى متشابهتك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/offer_rows.py" />
      <source>Add to your run</source>
      <translation>إلى متسلسلتك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/offer_rows.py" />
      <source>Set of {count}</source>
      <translation>متشابهة من {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/offer_rows.py" />
      <source>Run of {count}</source>
      <translation>متسلسلة من {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/offer_rows.py" />
      <source>Lay them all</source>
      <translation>أنزِلها كلها</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>In Conquian, the stock is turned for you, and a card that you can neither take nor force is passed after a pause.</source>
      <translation>في كونكيان اللاتيني، تُكشف الأوراق عنك، وتُمرَّر بعد مهلة كل ورقة لا يمكنك أخذها ولا الإجبار عليها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>Your turn: turn the top card of the stock.</source>
      <translation>دورك: اكشف ورقة من كومة السحب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>{game}, deal number {number}</source>
      <translation>‏{game}، التوزيعة رقم {number}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>{deal} (practice)</source>
      <translation>‏{deal} (تدريب)</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>{game}, {stage}</source>
      <translation>{game}، {stage}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>You can't meld {card}, so it passes.</source>
      <translation>لا يمكنك إنزال {card}، فالدور لغيرك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>Your move.</source>
      <translation>دورك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>{name} is thinking…</source>
      <translation>{name:يفكّر|تفكّر} {name}…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>Back to the game</source>
      <translation>عُد إلى اللعبة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>Skip to the result</source>
      <translation>إلى النتيجة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>Reset</source>
      <translation>استرجع أوراقي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>{name}, it's you again</source>
      <translation>الدور مرة أخرى عند {name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>Pass the computer to {name}</source>
      <translation>سلّم الحاسوب إلى {name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>Total</source>
      <translation>المجموع</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>Wins</source>
      <translation>الانتصارات</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>You share the match.</source>
      <translation>تقاسمت الفوز بالمباراة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>The match is shared.</source>
      <translation>الفوز بالمباراة مشترك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>You won the match!</source>
      <translation>فزت بالمباراة!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>{name} won the match.</source>
      <translation>{name:فاز|فازت} {name} بالمباراة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>{names} won the match.</source>
      <comment>two partners</comment>
      <translation>فاز فريق {names} بالمباراة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>Your side won the match!</source>
      <translation>فاز فريقك بالمباراة!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>You are out of the match.</source>
      <translation>انتهت المباراة بالنسبة إليك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>{name} is out of the match.</source>
      <translation>{name} خارج المباراة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>This round</source>
      <translation>هذه الجولة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>Next round</source>
      <translation>الجولة التالية</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>This deal</source>
      <translation>هذه التوزيعة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>Next deal</source>
      <translation>التوزيعة التالية</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>Watch the rest</source>
      <translation>شاهد الباقي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/session.py" />
      <source>Playing out the rest of the match…</source>
      <translation>يجري لعب بقية المباراة…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>A face-down card</source>
      <translation>ورقة مقلوبة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>Joker, freed by {first} and {second}</source>
      <translation>جوكر، يحرّره {first} و{second} معًا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>Joker, standing for {card}</source>
      <translation>جوكر ينوب عن {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>new</source>
      <comment>of a card</comment>
      <translation>جديدة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>{thing} ({note})</source>
      <translation>{thing} ({note})</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>{card}, lifted</source>
      <translation>ورقة {card}، مرفوعة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>{place} (drop here: {action})</source>
      <translation>‏{place} (الوضع هنا: {action})</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>{name}: {progress}, {score}</source>
      <translation>‏{name}: {progress}، {score}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>Partner</source>
      <translation>الشريك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>Dealer</source>
      <translation>الموزّع</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>{n} deals won</source>
      <translation>
        <numerusform>لا فوز بعد</numerusform>
        <numerusform>فوز واحد</numerusform>
        <numerusform>فوزان</numerusform>
        <numerusform>{n} انتصارات</numerusform>
        <numerusform>{n} فوزًا</numerusform>
        <numerusform>{n} فوز</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>says “{words}”</source>
      <translation>{name:يقول|تقول}: «{words}»</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>Meld: {cards}</source>
      <translation>مجموعة: {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>keeps {cards}</source>
      <translation>يبقى معك {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/story.py" />
      <source>You</source>
      <translation>أنت</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/story.py" />
      <source>You cut lowest, with {card}, and dealt.</source>
      <translation>قطعت فظهرت لك أصغر ورقة، {card}، فوزّعت الأوراق.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/story.py" />
      <source>{name} cut lowest, with {card}, and dealt.</source>
      <translation>{name:قطع|قطعت} {name} فظهرت {name:له|لها} أصغر ورقة، {card}، ف{name:وزّع|وزّعت} الأوراق.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/table_rows.py" />
      <source>Can be melded</source>
      <translation>تنفعك</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/presentation/table/table_rows.py" />
      <source>Your hand: {n} cards</source>
      <translation>
        <numerusform>يدك: فارغة</numerusform>
        <numerusform>يدك: ورقة واحدة</numerusform>
        <numerusform>يدك: ورقتان</numerusform>
        <numerusform>يدك: {n} أوراق</numerusform>
        <numerusform>يدك: {n} ورقة</numerusform>
        <numerusform>يدك: {n} ورقة</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/table_rows.py" />
      <source>Hand of {name}: {cards}</source>
      <translation>يد {name}: {cards}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/presentation/table/table_rows.py" />
      <source>Hand of {name}: {n} cards</source>
      <translation>
        <numerusform>يد {name}: فارغة</numerusform>
        <numerusform>يد {name}: ورقة واحدة</numerusform>
        <numerusform>يد {name}: ورقتان</numerusform>
        <numerusform>يد {name}: {n} أوراق</numerusform>
        <numerusform>يد {name}: {n} ورقة</numerusform>
        <numerusform>يد {name}: {n} ورقة</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/table_rows.py" />
      <source>Your meld: {cards}</source>
      <translation>مجموعتك: {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/table_rows.py" />
      <source>Meld of {name}: {cards}</source>
      <translation>مجموعة {name}: {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/table_rows.py" />
      <source>Pile: {cards}</source>
      <translation>كومة الرمي: {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/table_rows.py" />
      <source>Pile: no card is face up</source>
      <translation>كومة الرمي: لا ورقة مكشوفة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/table_rows.py" />
      <source>Pool: {count}</source>
      <translation>الصندوق: {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/table_rows.py" />
      <source>{one}
{other}</source>
      <translation>{one}
{other}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/options.py" />
      <source>How many sit at the table.</source>
      <translation>عدد الجالسين إلى الطاولة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/options.py" />
      <source>Players</source>
      <translation>اللاعبون</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>This deal is over, so no more moves can be made.</source>
      <translation>انتهت هذه التوزيعة، فلا حركات بعدها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>It is another player's turn.</source>
      <translation>الدور على لاعب آخر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>You don't have {card} in your hand.</source>
      <translation>ليست في يدك ورقة {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>A new deal can't start before the last one is finished.</source>
      <translation>لا تبدأ توزيعة جديدة قبل انتهاء السابقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>The match is over, so there are no more deals.</source>
      <translation>انتهت المباراة، فلا توزيع بعدها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>Seat {dealer} should deal now.</source>
      <translation>التوزيع الآن على المقعد {dealer}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>There should be one hand for each player: {players}, not {hands}.</source>
      <translation>يجب أن تكون لكل لاعب يد واحدة، فعدد الأيدي {players} لا {hands}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>The number of cards dealt to seat {seat} should be {size}, not {given}.</source>
      <translation>يجب أن يكون عدد أوراق المقعد {seat} هو {size} لا {given}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>Seat {seat} is out of the match, and gets no cards.</source>
      <translation>المقعد {seat} خرج من المباراة، فلا تُوزَّع له أوراق.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>The deal holds {card} more often than this game's pack does.</source>
      <translation>تتكرر ورقة {card} في التوزيعة أكثر مما في رزمة هذه اللعبة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>The deal lacks {card}.</source>
      <translation>تنقص التوزيعةَ ورقة {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>This game has no option called “{name}”.</source>
      <translation>ليس في هذه اللعبة خيار اسمه «{name}».</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>The option “{name}” can't be {value}. It takes: {allowed}.</source>
      <translation>الخيار «{name}» لا يقبل القيمة {value}. القيم المقبولة: {allowed}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>This game has no move called {name}. Its moves are: {moves}.</source>
      <translation>ليس في هذه اللعبة حركة اسمها {name}. حركاتها هي: {moves}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>“{key}” doesn't belong here.</source>
      <translation>لا مكان للحقل «{key}» هنا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>“{key}” is missing.</source>
      <translation>الحقل «{key}» مفقود.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>{text} is not a card. Cards are written like AS, 7H or TD.</source>
      <translation>النص {text} ليس ورقة. تُكتب الأوراق هكذا: ⁦AS⁩ أو ⁦7H⁩ أو ⁦TD⁩.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>“{key}” should be exactly one card.</source>
      <translation>يجب أن يكون الحقل «{key}» ورقة واحدة فقط.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>“{key}” should be text in quotation marks, not {value}.</source>
      <translation>يجب أن يكون الحقل «{key}» نصًا بين علامتي اقتباس، لا {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>“{key}” should be a whole number from 0 to {most}, not {value}.</source>
      <translation>يجب أن يكون الحقل «{key}» عددًا صحيحًا من 0 إلى {most}، لا {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>“{key}” should be true or false, not {value}.</source>
      <translation>يجب أن يكون الحقل «{key}» إما true وإما false، لا {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>“{key}” should be a list in square brackets, not {value}.</source>
      <translation>يجب أن يكون الحقل «{key}» قائمة بين قوسين مربعين، لا {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>“{key}” should be an object in curly brackets, not {value}.</source>
      <translation>يجب أن يكون الحقل «{key}» كائنًا بين قوسين معقوفين، لا {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>Each item of “{key}” should be in curly brackets, unlike {value}.</source>
      <translation>يجب أن يكون كل عنصر في «{key}» بين قوسين معقوفين، بخلاف {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>Each item of “{key}” should be text in quotation marks, unlike {value}.</source>
      <translation>يجب أن يكون كل عنصر في «{key}» نصًا بين علامتي اقتباس، بخلاف {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>“{key}” holds more cards than any pack.</source>
      <translation>في الحقل «{key}» أوراق أكثر مما في أي رزمة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/autosave.py" />
      <source>It doesn't match its checksum.</source>
      <translation>لا يطابق رمز التحقق المحفوظ معه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/autosave.py" />
      <source>{file} is from a newer version, so changes to it won't be saved.</source>
      <translation>الملف {file} من إصدار أحدث، لذا لن تُحفظ التغييرات فيه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/autosave.py" />
      <source>Your saved game was damaged, and is kept as {file}. {cause}</source>
      <translation>تلفت لعبتك المحفوظة، وحُفظ ملفها باسم {file}. {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/backed_up.py" />
      <source>{file} was damaged, and is kept as {kept}. {cause} Its backup is in use.</source>
      <translation>كان الملف {file} تالفًا، وحُفظ باسم {kept}. {cause} تُستخدم الآن نسخته الاحتياطية.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/backed_up.py" />
      <source>{file} was damaged, and is kept as {kept}. {cause} What couldn't be read starts afresh.</source>
      <translation>كان الملف {file} تالفًا، وحُفظ باسم {kept}. {cause} ما تعذّرت قراءته يبدأ من جديد.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/backed_up.py" />
      <source>It doesn't hold what such a file should.</source>
      <translation>لا يحتوي على ما يُفترض أن يحتويه ملف من هذا النوع.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/backed_up.py" />
      <source>Nothing can be saved in {folder} ({cause}). You can still play.</source>
      <translation>لا يمكن حفظ شيء في {folder} ({cause}). ما زال بإمكانك اللعب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/filing.py" />
      <source>{cause} Your games are kept in {folder} until it can take them.</source>
      <translation>{cause} وتُحفظ ألعابك في {folder} إلى أن يتمكن من استقبالها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history.py" />
      <source>Your history is from a newer version and is left untouched.</source>
      <translation>سجلك من إصدار أحدث، وقد تُرك كما هو.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history.py" />
      <source>The history can't be used: {cause}</source>
      <translation>تعذّر استخدام السجل: {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history.py" />
      <source>Your history was missing. Games recovered from its backup: {count}.</source>
      <translation>فُقد سجلّك. الألعاب المستعادة من النسخة الاحتياطية: {count}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history.py" />
      <source>Your history was damaged, and is kept as {file}. Games recovered: {count}.</source>
      <translation>تلف سجلك، وحُفظ ملفه باسم {file}. عدد الألعاب المستعادة: {count}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_rows.py" />
      <source>Won</source>
      <translation>فوز</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_rows.py" />
      <source>Drawn</source>
      <translation>تعادل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_rows.py" />
      <source>Lost</source>
      <translation>خسارة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_rows.py" />
      <source>Practice</source>
      <translation>تدريب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_rows.py" />
      <source>Unfinished</source>
      <translation>لم تكتمل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_words.py" />
      <source>Abandoned</source>
      <comment>a game that was left unfinished</comment>
      <translation>انسحاب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_words.py" />
      <source>Person</source>
      <translation>شخص</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_words.py" />
      <source>{rule}: {value}</source>
      <translation>{rule}: {value}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_words.py" />
      <source>{preset} ({changes})</source>
      <translation>{preset} ({changes})</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_words.py" />
      <source>{level} × {count}</source>
      <translation>{level} × {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_words.py" />
      <source>{opponents} (partner: {partner})</source>
      <translation>{opponents} (الشريك: {partner})</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_words.py" />
      <source>Game</source>
      <translation>اللعبة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_words.py" />
      <source>Rules</source>
      <translation>القواعد</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_words.py" />
      <source>Opponents</source>
      <translation>الخصوم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_words.py" />
      <source>When</source>
      <translation>التاريخ</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_words.py" />
      <source>Result</source>
      <translation>النتيجة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_words.py" />
      <source>Hint or undo</source>
      <translation>تلميح أو تراجع</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_words.py" />
      <source>Deal number</source>
      <translation>رقم التوزيعة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_words.py" />
      <source>Name</source>
      <translation>الاسم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/json_text.py" />
      <source>The file's brackets are nested over {limit} deep, which is the limit.</source>
      <translation>عمق تداخل الأقواس في الملف يتجاوز الحد الأقصى، وهو {limit}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/json_text.py" />
      <source>The file is over the limit of {limit} MB.</source>
      <translation>يتجاوز الملف الحد الأقصى، وهو {limit} ميغابايت.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/json_text.py" />
      <source>The file is empty.</source>
      <translation>الملف فارغ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/json_text.py" />
      <source>The file is not valid JSON: {cause}.</source>
      <translation>الملف ليس بصيغة JSON سليمة: {cause}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/json_text.py" />
      <source>“{key}” is given twice, with different values.</source>
      <translation>ورد الحقل «{key}» مرتين بقيمتين مختلفتين.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/profile_export.py" />
      <source>It is not an exported profile, or it is damaged.</source>
      <translation>ليس ملفًا شخصيًا مصدَّرًا، أو أنه تالف.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/profile_export.py" />
      <source>It needs a newer Conquian Desktop.</source>
      <translation>يحتاج إلى إصدار أحدث من Conquian Desktop.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/profile_export.py" />
      <source>Imported</source>
      <comment>a profile without a name</comment>
      <translation>مستورد</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/records.py" />
      <source>Deal {deal}: {cause}</source>
      <translation>التوزيعة {deal}: {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/records.py" />
      <source>Deal {deal}, move {move}: {cause}</source>
      <translation>التوزيعة {deal}، الحركة {move}: {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/records.py" />
      <source>The window opens up to {limit} MB. “conquian check” reads larger records.</source>
      <translation>تفتح النافذة حتى {limit} ميغابايت. ويقرأ الأمر «conquian check» السجلات الأكبر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/records.py" />
      <source>The window opens up to {limit} moves. “conquian check” reads longer records.</source>
      <translation>تفتح النافذة حتى {limit} حركة. ويقرأ الأمر «conquian check» السجلات الأطول.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/records.py" />
      <source>This is not a game record, which starts with a curly bracket.</source>
      <translation>هذا ليس ملف لعبة، فملف اللعبة يبدأ بقوس معقوف.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/records.py" />
      <source>A record needs at least one deal.</source>
      <translation>يحتاج ملف اللعبة إلى توزيعة واحدة على الأقل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/records.py" />
      <source>This record has version {version}, and needs a newer Conquian Desktop.</source>
      <translation>إصدار هذا الملف {version}، ويتطلب نسخة أحدث من Conquian Desktop.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/records.py" />
      <source>“version” should be {version}, not {value}.</source>
      <translation>يجب أن تكون قيمة «version» هي {version} لا {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/records.py" />
      <source>There is no game called {name}. The games are: {games}.</source>
      <translation>لا توجد لعبة اسمها {name}. الألعاب هي: {games}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/settings_file.py" />
      <source>It has a wrong value for “{key}”.</source>
      <translation>فيه قيمة خاطئة للحقل «{key}».</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/card_editor.py" />
      <source>This card's picture</source>
      <translation>صورة هذه الورقة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/card_editor.py" />
      <source>Choose a picture…</source>
      <translation>اختر صورة…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/card_editor.py" />
      <source>Paste</source>
      <translation>لصق</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/card_editor.py" />
      <source>Move, zoom and turn…</source>
      <translation>تحريك وتكبير وتدوير…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/card_editor.py" />
      <source>Add rank and suit in the corners</source>
      <translation>أضِف الرتبة والنوع في الزوايا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/card_editor.py" />
      <source>One place back</source>
      <translation>خانة إلى الخلف</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/card_editor.py" />
      <source>One place on</source>
      <translation>خانة إلى الأمام</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/card_editor.py" />
      <source>Shift this card and those after it</source>
      <translation>أزِح هذه الورقة وما بعدها</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/card_editor.py" />
      <source>From the built-in deck</source>
      <translation>من الطقم المدمج</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/framing_dialog.py" />
      <source>Drag the picture, or use the arrow keys. What is outside the card is cut off.</source>
      <translation>اسحب الصورة أو استخدم الأسهم. يُقصّ ما يقع خارج الورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/framing_dialog.py" />
      <source>The card in a hand</source>
      <translation>الورقة في اليد</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/framing_dialog.py" />
      <source>Turn a quarter</source>
      <translation>أدر ربع دورة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/framing_dialog.py" />
      <source>Fill the card</source>
      <translation>املأ الورقة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/framing_dialog.py" />
      <source>Zoom</source>
      <translation>التكبير</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/framing_dialog.py" />
      <source>Tilt</source>
      <translation>الميل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>Edit a copy of a deck</source>
      <translation>تعديل نسخة من طقم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>Import a deck</source>
      <translation>استيراد طقم أوراق</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>French: clubs, diamonds, hearts, spades</source>
      <translation>فرنسية: سباتي، ديناري، كبة، بستوني</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>Spanish: clubs, coins, cups, swords</source>
      <translation>إسبانية: عصي، ذهب، كؤوس، سيوف</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>Notes on this deck</source>
      <translation>ملاحظات على هذا الطقم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>Keep this deck</source>
      <translation>احفظ الطقم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>Reading {file}…</source>
      <translation>جارٍ تحميل {file}…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>Deck's name</source>
      <translation>اسم الطقم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>Suits</source>
      <translation>الأنواع</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>{deck} (copy)</source>
      <translation>‏{deck} (نسخة)</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>Pasted picture</source>
      <translation>صورة ملصقة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>There is no picture to paste. Copy one first.</source>
      <translation>لا توجد صورة للصقها. انسخ صورة أولًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>A deck needs at least one picture of its own.</source>
      <translation>يحتاج الطقم إلى صورة واحدة خاصة به على الأقل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>This deck has not been kept yet. To drop it, press Cancel.</source>
      <translation>لم يُحفظ هذا الطقم بعد. للتخلي عنه اضغط «ألغِ».</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Where the cards are</source>
      <translation>مواضع الأوراق</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Pictures</source>
      <translation>الصور</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>An even grid</source>
      <translation>شبكة منتظمة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Add a card</source>
      <translation>أضف ورقة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Remove this card</source>
      <translation>احذف هذه الورقة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Fit to the card</source>
      <translation>طابِق الحدود مع الورقة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Turn this card</source>
      <translation>أدر هذه الورقة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Turn the picture</source>
      <translation>أدر الصورة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Rows run right to left</source>
      <translation>الصفوف من اليمين إلى اليسار</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Click a card that was missed. Drag a corner, or a whole outline. By keyboard: Page Up and Page Down choose a card, Space chooses a corner, and the arrows move it.</source>
      <translation>انقر أي ورقة لم تُحدَّد. اسحب زاوية أو الإطار كله. بلوحة المفاتيح: Page Up وPage Down لاختيار الورقة، والمسافة لاختيار الزاوية، والأسهم لتحريكها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Columns</source>
      <translation>الأعمدة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Rows</source>
      <translation>الصفوف</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Cards in all</source>
      <translation>عدد الأوراق</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Gap across, %</source>
      <translation>الفاصل الأفقي، ٪</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Gap down, %</source>
      <translation>الفاصل الرأسي، ٪</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/parts.py" />
      <source>Choose a picture</source>
      <translation>اختر صورة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/parts.py" />
      <source>Redo</source>
      <translation>إعادة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/reading_bar.py" />
      <source>Correct the outlines…</source>
      <translation>صحّح حدود الأوراق…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/reading_bar.py" />
      <source>Which word is which…</source>
      <translation>ما معنى كل كلمة…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/reading_bar.py" />
      <source>Order</source>
      <translation>الترتيب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/reading_bar.py" />
      <source>Set of pictures</source>
      <translation>مجموعة الصور</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/reading_bar.py" />
      <source>Numbering</source>
      <translation>الترقيم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/reading_bar.py" />
      <source>Deck</source>
      <comment>which of a sheet's two</comment>
      <translation>الطقم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/spread.py" />
      <source>The deck's cards</source>
      <translation>أوراق الطقم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/spread.py" />
      <source>To swap two cards, drag one onto the other, or press Space on each. To move a row, drag its name, or press Shift with the up or down arrow.</source>
      <translation>لتبديل ورقتين اسحب إحداهما إلى الأخرى، أو اضغط المسافة على كل منهما. ولنقل صف اسحب اسمه، أو اضغط Shift مع السهم العلوي أو السفلي.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/spread.py" />
      <source>{card}, missing</source>
      <translation>ورقة {card}، ناقصة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/spread.py" />
      <source>{card}, claimed by several files</source>
      <translation>ورقة {card}، لها أكثر من ملف</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/spread.py" />
      <source>Go to the card to swap it with, and press Space.</source>
      <translation>انتقل إلى الورقة التي تريد تبديلها بها، ثم اضغط المسافة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/themes_dialog.py" />
      <source>Themes on this computer</source>
      <translation>السمات في هذا الحاسوب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/themes_dialog.py" />
      <source>Import</source>
      <comment>button</comment>
      <translation>استيراد</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/themes_dialog.py" />
      <source>These came with other card games. Choose one to import.</source>
      <translation>جاءت هذه السمات مع ألعاب ورق أخرى. اختر واحدة لاستيرادها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/words_dialog.py" />
      <source>Which word is which</source>
      <translation>ما معنى كل كلمة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/words_dialog.py" />
      <source>Say what each word in the pictures' names means.</source>
      <translation>حدّد معنى كل كلمة في أسماء الصور.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/work.py" />
      <source>Progress</source>
      <translation>تقدّمك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/work.py" />
      <source>Stop</source>
      <translation>إيقاف</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/work.py" />
      <source>{file} is too complicated or too damaged to be used.</source>
      <translation>الملف {file} معقّد أو تالف إلى حد يمنع استخدامه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/common.py" />
      <source>Folder:</source>
      <translation>المجلد:</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/common.py" />
      <source>Kind of file:</source>
      <translation>نوع الملف:</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/history.py" />
      <source>History and statistics</source>
      <translation>السجل والإحصاءات</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/history.py" />
      <source>Profile</source>
      <translation>الملف الشخصي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/history.py" />
      <source>All games</source>
      <translation>كل الألعاب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/history.py" />
      <source>With or without help</source>
      <translation>بمساعدة أو دونها</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/history.py" />
      <source>Without help</source>
      <translation>دون مساعدة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/history.py" />
      <source>With help</source>
      <translation>بمساعدة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/history.py" />
      <source>Results by rules and opponents</source>
      <translation>النتائج حسب القواعد والخصوم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/history.py" />
      <source>Games</source>
      <translation>الألعاب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/history.py" />
      <source>Statistics</source>
      <translation>الإحصاءات</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/history.py" />
      <source>Export as CSV…</source>
      <translation>تصدير بصيغة CSV…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/history.py" />
      <source>Open the game</source>
      <translation>افتح اللعبة</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/ui/dialogs/history.py" />
      <source>Share won of the last {n} games</source>
      <translation>
        <numerusform>نسبة الفوز: لا ألعاب بعد</numerusform>
        <numerusform>نسبة الفوز في آخر لعبة</numerusform>
        <numerusform>نسبة الفوز في آخر لعبتين</numerusform>
        <numerusform>نسبة الفوز في آخر {n} ألعاب</numerusform>
        <numerusform>نسبة الفوز في آخر {n} لعبة</numerusform>
        <numerusform>نسبة الفوز في آخر {n} لعبة</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/history.py" />
      <source>Reading your earlier games. This happens only once…</source>
      <translation>تجري قراءة ألعابك السابقة. يحدث هذا مرة واحدة فقط…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/history.py" />
      <source>Share won</source>
      <translation>نسبة الفوز</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/history.py" />
      <source>Wins in a row without help: {now} now, {best} at best.</source>
      <translation>الانتصارات المتتالية دون مساعدة: {now} الآن، وأفضلها {best}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/history.py" />
      <source>No such games yet.</source>
      <translation>لا توجد ألعاب من هذا النوع بعد.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/history.py" />
      <source>No results yet. A match appears here when the whole match ends.</source>
      <translation>لا نتائج بعد. تظهر المباراة هنا حين تنتهي كلها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/history.py" />
      <source>Spreadsheets (*.csv)</source>
      <translation>جداول بيانات (*.csv)</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/history.py" />
      <source>Export the games</source>
      <translation>تصدير الألعاب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/history.py" />
      <source>This game can't be opened. {cause}</source>
      <translation>تعذّر فتح هذه اللعبة. {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game.py" />
      <source>New game</source>
      <translation>لعبة جديدة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game.py" />
      <source>Deal</source>
      <comment>button that starts a game</comment>
      <translation>وزّع</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game.py" />
      <source>; </source>
      <translation>؛ </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game.py" />
      <source>{reason} Changed to “{change}”.</source>
      <translation>{reason} فصار الاختيار «{change}».</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game.py" />
      <source>The game already has rules called “{name}”. Choose another name.</source>
      <translation>في اللعبة قواعد اسمها «{name}». اختر اسمًا آخر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game.py" />
      <source>“{name}” is now in the list of rules.</source>
      <translation>صارت «{name}» في قائمة القواعد.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game.py" />
      <source>“{name}” is removed. Save brings it back.</source>
      <translation>أُزيلت «{name}». اضغط «حفظ» لتعود.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_choices.py" />
      <source>Differs from {preset}. {changes}.</source>
      <translation>تختلف عن {preset}. {changes}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_choices.py" />
      <source>Match</source>
      <translation>المباراة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_choices.py" />
      <source>Hands open</source>
      <translation>الأيدي مكشوفة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_choices.py" />
      <source>Skip passes that leave no choice</source>
      <translation>تخطَّ الأدوار التي لا خيار فيها إلا التمرير</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_choices.py" />
      <source>House rules</source>
      <translation>قواعد الطاولة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_choices.py" />
      <source>This gives a little away: the others learn that the card was of no use to you.</source>
      <translation>هذا يكشف شيئًا يسيرًا: يعرف الآخرون أن الورقة لم تكن تنفعك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_choices.py" />
      <source>The people see each other's cards.</source>
      <translation>يرى الأشخاص أوراق بعضهم.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_choices.py" />
      <source>Back to the seats</source>
      <translation>عُد إلى المقاعد</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_rules.py" />
      <source>A name for these rules</source>
      <translation>اسم لهذه القواعد</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_rules.py" />
      <source>Save</source>
      <comment>house rules</comment>
      <translation>حفظ</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_rules.py" />
      <source>Remove</source>
      <translation>احذف</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_table.py" />
      <source>Guest</source>
      <translation>ضيف</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_table.py" />
      <source>{who} · side {number}</source>
      <translation>{who} · الفريق {number}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_table.py" />
      <source>Seat {number}: {name}</source>
      <translation>المقعد {number}: {name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_tiles.py" />
      <source>{game}: {preset}</source>
      <translation>{game}: {preset}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/numbered.py" />
      <source>Deal by number</source>
      <translation>توزيعة برقمها</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/numbered.py" />
      <source>With the same game and house rules, a number gives the same cards on every computer, so friends can compare.</source>
      <translation>مع اللعبة نفسها وقواعد الطاولة نفسها يعطي الرقم الأوراق نفسها على كل حاسوب، فيستطيع الأصدقاء مقارنة نتائجهم.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/numbered.py" />
      <source>Type a whole number from 1 to {most}.</source>
      <translation>اكتب عددًا صحيحًا من 1 إلى {most}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>The rules of {game}</source>
      <translation>قواعد {game}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>House rules in force</source>
      <translation>قواعد الطاولة المعمول بها</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Keyboard</source>
      <translation>لوحة المفاتيح</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>On the table</source>
      <translation>على الطاولة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Arrow keys</source>
      <translation>مفاتيح الأسهم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Move among the cards and places</source>
      <translation>التنقل بين الأوراق والمواضع</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Space</source>
      <comment>the key</comment>
      <translation>المسافة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Turn a card from the stock</source>
      <translation>كشف ورقة من كومة السحب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Space or Enter</source>
      <translation>المسافة أو Enter</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Lift a card, or drop the lifted cards here</source>
      <translation>رفع ورقة، أو وضع الأوراق المرفوعة هنا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Shift and Space</source>
      <translation>المسافة مع Shift</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Lift one more card</source>
      <translation>رفع ورقة أخرى</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Shift and an arrow</source>
      <translation>سهم مع Shift</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Move a card along your hand</source>
      <translation>تحريك ورقة داخل يدك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Tab</source>
      <comment>the key</comment>
      <translation>Tab</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Go to the buttons on the table</source>
      <translation>الانتقال إلى أزرار الطاولة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Lay one of the melds that are offered</source>
      <translation>إنزال إحدى المجموعات المعروضة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Commands</source>
      <translation>الأوامر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>On a keyboard of another script, such as Arabic, press the same keys.</source>
      <translation>على لوحة مفاتيح عربية أو بأي حروف أخرى، اضغط المفاتيح نفسها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>The cards as dealt</source>
      <translation>الأوراق كما وُزّعت</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Every card was fixed before the first move. The computer saw only its own hand.</source>
      <translation>تحدّد موضع كل ورقة قبل الحركة الأولى. لم يرَ الحاسوب إلا يده.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>The stock, with its top card at the left</source>
      <translation>كومة السحب، وورقتها العليا إلى اليسار</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>About Conquian Desktop</source>
      <translation>حول Conquian Desktop</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Conquian and Konkan against the computer. It never uses the network.</source>
      <translation>كونكيان اللاتيني وكونكان العربي ضد الحاسوب. لا يستخدم البرنامج الشبكة أبدًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>The computer sees only what a player in its seat would, and no level changes the deal.</source>
      <translation>لا يرى الحاسوب إلا ما يراه لاعب في مقعده، ولا يغيّر أي مستوى توزيع الأوراق.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>The Spanish and Arabic texts were written by a language model.</source>
      <translation>النصوص الإسبانية والعربية كتبها نموذج لغوي.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Licences</source>
      <translation>التراخيص</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Sun</source>
      <translation>شمس</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Moon</source>
      <translation>قمر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Star</source>
      <translation>نجمة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Rose</source>
      <translation>وردة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Cactus</source>
      <translation>صبّار</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Palm tree</source>
      <translation>نخلة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Lantern</source>
      <translation>فانوس</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Guitar</source>
      <translation>غيتار</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Name and portrait</source>
      <translation>الاسم والصورة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>New profile</source>
      <translation>ملف شخصي جديد</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>He or she</source>
      <translation>هو أم هي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>He (he drew, he discarded)</source>
      <translation>هو (سحب، رمى)</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>She (she drew, she discarded)</source>
      <translation>هي (سحبت، رمت)</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Use a picture…</source>
      <translation>استخدام صورة…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Portrait</source>
      <translation>الصورة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Picture</source>
      <translation>صورة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>There is already a profile called {name}.</source>
      <translation>يوجد ملف شخصي باسم {name} من قبل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Profiles</source>
      <translation>الملفات الشخصية</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>New profile…</source>
      <translation>ملف شخصي جديد…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Name and portrait…</source>
      <translation>الاسم والصورة…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Remove…</source>
      <translation>حذف…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Export to a file…</source>
      <translation>تصدير إلى ملف…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Import from a file…</source>
      <translation>استيراد من ملف…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Play as this person</source>
      <translation>العب بهذا الملف</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Each person has a history, statistics and progress of their own.</source>
      <translation>لكل شخص سجلّه وإحصاءاته وتقدّمه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>{name} (playing now)</source>
      <translation>{name} (الملف الحالي)</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Remove the profile</source>
      <translation>حذف الملف الشخصي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Remove “{name}” for good, with all of that person's games and progress? To keep a copy, export the profile first.</source>
      <translation>أتريد حذف «{name}» نهائيًا مع كل ما فيه من ألعاب وتقدّم؟ للاحتفاظ بنسخة، صدِّر الملف الشخصي أولًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Export the profile</source>
      <translation>تصدير الملف الشخصي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Import a profile</source>
      <translation>استيراد ملف شخصي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/seat_choice.py" />
      <source>Who plays seat {number}</source>
      <translation>من يلعب في المقعد {number}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/seat_choice.py" />
      <source>People</source>
      <translation>الأشخاص</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/seat_choice.py" />
      <source>The computer</source>
      <translation>الحاسوب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/seat_choice.py" />
      <source>A guest, or the computer at a plain level</source>
      <translation>ضيف، أو الحاسوب بلا شخصية</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/seat_choice.py" />
      <source>New person…</source>
      <translation>شخص جديد…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/seat_choice.py" />
      <source>{name} · {level}</source>
      <translation>{name} · {level}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings.py" />
      <source>Settings</source>
      <translation>الإعدادات</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings.py" />
      <source>Decks</source>
      <translation>أطقم الأوراق</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings.py" />
      <source>Table</source>
      <translation>الطاولة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings.py" />
      <source>General</source>
      <translation>عام</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings.py" />
      <source>Help in play</source>
      <translation>المساعدة في اللعب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Edit a copy…</source>
      <translation>تعديل نسخة…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>More</source>
      <comment>button</comment>
      <translation>المزيد</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Photos, or one picture of a whole deck…</source>
      <translation>صور فوتوغرافية، أو صورة واحدة للطقم كله…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>A folder…</source>
      <translation>مجلد…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>A zip or a theme file…</source>
      <translation>ملف zip أو ملف سمة…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>A theme on this computer…</source>
      <translation>سمة في هذا الحاسوب…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Rename…</source>
      <translation>إعادة تسمية…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Export as a zip…</source>
      <translation>تصدير في ملف مضغوط…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>To add a deck, you can also drop its photos, folder or zip here.</source>
      <translation>لإضافة طقم يمكنك أيضًا إفلات صوره أو مجلده أو ملفه المضغوط هنا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Deck for the game</source>
      <translation>طقم اللعبة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Choose photos of cards that lie apart on a plain cloth</source>
      <translation>اختر صورًا لأوراق متباعدة على قماش بلون واحد</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Choose a folder of card pictures</source>
      <translation>اختر مجلدًا فيه صور الأوراق</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>No KDE, Aisleriot or PySol theme is installed on this computer.</source>
      <translation>ليس في هذا الحاسوب أي سمة من KDE أو Aisleriot أو PySol.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Rename the deck</source>
      <translation>إعادة تسمية الطقم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Zip archives</source>
      <translation>ملفات zip المضغوطة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Export the deck</source>
      <translation>تصدير الطقم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>The deck was exported as {file}.</source>
      <translation>صُدّر الطقم باسم {file}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Remove the deck</source>
      <translation>حذف الطقم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Remove “{deck}” for good? The files that you imported it from are not touched.</source>
      <translation>هل تريد حذف «{deck}» نهائيًا؟ لن تُمس الملفات التي استوردته منها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Same as the system</source>
      <comment>look</comment>
      <translation>مثل النظام</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Light</source>
      <comment>look</comment>
      <translation>فاتح</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Dark</source>
      <comment>look</comment>
      <translation>داكن</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>As is usual in the game</source>
      <translation>كالمعتاد في اللعبة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Clockwise</source>
      <translation>مع عقارب الساعة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Anticlockwise</source>
      <translation>عكس عقارب الساعة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Slow</source>
      <comment>animation</comment>
      <translation>بطيء</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Normal</source>
      <comment>animation</comment>
      <translation>عادي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Fast</source>
      <comment>animation</comment>
      <translation>سريع</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Off</source>
      <comment>animation</comment>
      <translation>متوقف</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Same as the system</source>
      <translation>لغة النظام</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Use the digits ٠١٢٣</source>
      <translation>استخدام الأرقام ٠١٢٣</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Lay the table for my left hand</source>
      <translation>رتّب الطاولة ليدي اليسرى</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Characters talk now and then</source>
      <translation>تتكلم الشخصيات بين حين وآخر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Mute</source>
      <translation>كتم الصوت</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Language</source>
      <translation>اللغة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Look</source>
      <translation>المظهر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Turns go</source>
      <translation>اتجاه الدور</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Animation</source>
      <translation>التحريك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Volume</source>
      <translation>مستوى الصوت</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>Guide me</source>
      <translation>أرشدني</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>The table offers your melds, marks useful cards, and shows you a win.</source>
      <translation>تقترح الطاولة مجموعاتك، وتعلّم الأوراق التي تنفعك، وتنبّهك إلى الفوز.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>Only mark the cards</source>
      <translation>علّم الأوراق فقط</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>Useful cards are marked. You find the melds yourself.</source>
      <translation>تُعلَّم الأوراق التي تنفعك، والمجموعات عليك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>Like a real table</source>
      <translation>كطاولة حقيقية</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>No offers and no marks: what you see in the cards is up to you.</source>
      <translation>لا اقتراحات ولا علامات: الاعتماد على عينك وحدها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>Pass for me</source>
      <translation>مرّر عني</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>In Conquian, cards are turned for you, and useless ones are passed.</source>
      <translation>في كونكيان تُكشف لك الأوراق، وتُمرَّر التي لا تنفعك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>Warn me of mistakes</source>
      <translation>تنبيهي إلى الأخطاء</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>After a real mistake, the coach asks “Take it back?”</source>
      <translation>بعد خطأ حقيقي يعرض عليك المدرّب أن تتراجع عنه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>Show the alternatives in a hint</source>
      <translation>عرض البدائل في التلميح</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>A hint lists the best few moves with their chances.</source>
      <translation>يعرض التلميح أفضل الحركات مع فرص كل منها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>How much the table helps</source>
      <translation>كم تساعدك الطاولة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_page.py" />
      <source>{number}%</source>
      <translation>{number}%</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_table.py" />
      <source>Another colour…</source>
      <translation>لون آخر…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_table.py" />
      <source>A picture…</source>
      <translation>صورة…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_table.py" />
      <source>Card back</source>
      <translation>ظهر الأوراق</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_table.py" />
      <source>Felt</source>
      <translation>المفرش</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_table.py" />
      <source>Card size</source>
      <translation>حجم الأوراق</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_table.py" />
      <source>Deck's own</source>
      <comment>card back</comment>
      <translation>ظهر الطقم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_table.py" />
      <source>Yours</source>
      <comment>felt colour</comment>
      <translation>لونك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_table.py" />
      <source>Colour of the felt</source>
      <translation>لون المفرش</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/calendar.py" />
      <source>Days played</source>
      <translation>الأيام التي لعبتها</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/calendar.py" />
      <source>Previous month</source>
      <translation>الشهر السابق</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/calendar.py" />
      <source>Next month</source>
      <translation>الشهر التالي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/daily_page.py" />
      <source>{result} ({points})</source>
      <translation>{result} ({points})</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/daily_page.py" />
      <source>Today's deals</source>
      <translation>توزيعات اليوم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/daily_page.py" />
      <source>Played: {done} of {count}</source>
      <translation>لعبت {done} من {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/daily_page.py" />
      <source>The deals are the same on every computer. Choose a day that you missed to play it.</source>
      <translation>التوزيعات هي نفسها على كل حاسوب. اختر يومًا فاتك لتلعبه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/daily_page.py" />
      <source>Copy my result</source>
      <translation>انسخ نتيجتي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/daily_page.py" />
      <source>Against {names}</source>
      <translation>ضد {names}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/daily_page.py" />
      <source>Play</source>
      <comment>a daily deal</comment>
      <translation>العب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/daily_page.py" />
      <source>You: {own} · Expert: {expert}</source>
      <translation>أنت: {own} · الخبير: {expert}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/daily_page.py" />
      <source>Watch the expert</source>
      <translation>شاهد الخبير</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/daily_page.py" />
      <source>Go on</source>
      <comment>with a daily deal</comment>
      <translation>تابِع</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/daily_page.py" />
      <source>Copied</source>
      <translation>تم النسخ</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/front_page.py" />
      <source>Back to the table</source>
      <translation>عُد إلى الطاولة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/front_page.py" />
      <source>Go on with your game</source>
      <translation>تابِع لعبتك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/front_page.py" />
      <source>{game}, against {name}</source>
      <translation>{game}، ضد {name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/front_page.py" />
      <source>{game}, at a table of {count}</source>
      <translation>{game}، عدد اللاعبين {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/ladder_page.py" />
      <source>Beaten, with help</source>
      <translation>غلبته بمساعدة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/ladder_page.py" />
      <source>Beaten</source>
      <translation>غلبته</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/ladder_page.py" />
      <source>The ladder</source>
      <translation>السُّلَّم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/ladder_page.py" />
      <source>You have beaten them all</source>
      <translation>غلبتهم جميعًا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/ladder_page.py" />
      <source>Next opponent: {name}</source>
      <translation>الخصم التالي: {name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/ladder_page.py" />
      <source>{match} The match replaces your game, which is kept in the history. Any other match that you win against a character counts too.</source>
      <translation>{match} تحلّ المباراة محلّ لعبتك، وتُحفظ لعبتك في السجل. وتُحسب أيضًا كل مباراة أخرى تفوز فيها على إحدى الشخصيات.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/lessons_page.py" />
      <source>Lessons</source>
      <translation>الدروس</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/lessons_page.py" />
      <source>Finished: {done} of {count}</source>
      <translation>أنهيت {done} من {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/lessons_page.py" />
      <source>Finished</source>
      <translation>مكتمل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/lessons_page.py" />
      <source>Each lesson is a move or two. Your game waits for you.</source>
      <translation>كل درس حركة أو حركتان. لعبتك تبقى بانتظارك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Rising</source>
      <translation>في صعود</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Your choices cost clearly less than they did.</source>
      <translation>صارت اختياراتك تكلّفك أقل بوضوح.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Steady</source>
      <translation>ثابت</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Any change so far could be chance.</source>
      <translation>أي تغيّر حتى الآن قد يكون مصادفة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Falling</source>
      <translation>في هبوط</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Your choices cost clearly more than they did.</source>
      <translation>صارت اختياراتك تكلّفك أكثر بوضوح.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>{figure} ± {margin}</source>
      <translation>{figure} ± {margin}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>{n} deals to go, with no hint or undo.</source>
      <translation>
        <numerusform>بقيت {n} توزيعة بلا تلميح أو تراجع.</numerusform>
        <numerusform>بقيت توزيعة واحدة بلا تلميح أو تراجع.</numerusform>
        <numerusform>بقيت توزيعتان بلا تلميح أو تراجع.</numerusform>
        <numerusform>بقيت {n} توزيعات بلا تلميح أو تراجع.</numerusform>
        <numerusform>بقيت {n} توزيعة بلا تلميح أو تراجع.</numerusform>
        <numerusform>بقيت {n} توزيعة بلا تلميح أو تراجع.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Skill, luck and statistics</source>
      <translation>المهارة والحظ والإحصاءات</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Skill: {figure}</source>
      <translation>المهارة: {figure}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Out of 100, from your last {n} deals.</source>
      <translation>
        <numerusform>من 100، بحسب آخر {n} توزيعة.</numerusform>
        <numerusform>من 100، بحسب آخر توزيعة.</numerusform>
        <numerusform>من 100، بحسب آخر توزيعتين.</numerusform>
        <numerusform>من 100، بحسب آخر {n} توزيعات.</numerusform>
        <numerusform>من 100، بحسب آخر {n} توزيعة.</numerusform>
        <numerusform>من 100، بحسب آخر {n} توزيعة.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>{luck} This is what they added to your chances in a deal.</source>
      <translation>{luck} هذا ما أضافته إلى فرصك في التوزيعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>{share}%</source>
      <translation>{share}٪</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Skill</source>
      <translation>المهارة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Trend</source>
      <translation>الاتجاه</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Luck</source>
      <translation>الحظ</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>History and statistics…</source>
      <translation>السجل والإحصاءات…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Skill goes by what your choices gave away against the expert's, whatever the cards did. Deals with a hint or an undo, and practice, don't count.</source>
      <translation>تُقاس المهارة بما أضاعته اختياراتك مقارنة باختيارات الخبير، كيفما جاءت الأوراق. لا يُحسب التدريب ولا توزيعة فيها تلميح أو تراجع.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Games still to be reviewed: {count}.</source>
      <translation>ألعاب بانتظار المراجعة: {count}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/puzzles_page.py" />
      <source>Solved: {done} of {count}</source>
      <translation>حللت {done} من {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/puzzles_page.py" />
      <source>Puzzles</source>
      <translation>الألغاز</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/puzzles_page.py" />
      <source>From every theme. Those that you miss come back until you get them right.</source>
      <translation>من كل المواضيع. ما تخطئ فيه يعود إليك حتى تصيبه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/puzzles_page.py" />
      <source>Next puzzle</source>
      <translation>اللغز التالي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/puzzles_page.py" />
      <source>Your own mistakes</source>
      <translation>أخطاؤك أنت</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/puzzles_page.py" />
      <source>Any</source>
      <comment>difficulty</comment>
      <translation>الكل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/puzzles_page.py" />
      <source>By theme</source>
      <translation>بحسب الموضوع</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/puzzles_page.py" />
      <source>None for now</source>
      <translation>لا شيء الآن</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/skill_chart.py" />
      <source>Your skill over time</source>
      <translation>مهارتك مع الوقت</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/skill_chart.py" />
      <source>Your skill will be drawn here as you play.</source>
      <translation>سيُرسم خط مهارتك هنا كلما لعبت.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/card_grid.py" />
      <source>{place}: {cards}</source>
      <translation>{place}: {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/card_grid.py" />
      <source>{card}: {count}</source>
      <translation>‏{card}: {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/card_grid.py" />
      <source>None just now</source>
      <translation>لا شيء الآن</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/coach_bar.py" />
      <source>Best: {move}</source>
      <translation>الأفضل: {move}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/coach_bar.py" />
      <source>Hint</source>
      <translation>تلميح</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/cover.py" />
      <source>Show my cards</source>
      <translation>اكشف أوراقي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/drawer.py" />
      <source>The cards are counted here while you play.</source>
      <translation>تُعَدّ الأوراق هنا أثناء اللعب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/drawer.py" />
      <source>Cards seen</source>
      <translation>الأوراق التي ظهرت</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/drawer.py" />
      <source>Cards you can use</source>
      <translation>الأوراق التي تنفعك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/drawer.py" />
      <source>Drawer</source>
      <translation>الدُّرج</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/drawer.py" />
      <source>Enter shows the table at this move.</source>
      <translation>يعرض Enter الطاولة عند هذه الحركة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/drawer.py" />
      <source>Moves</source>
      <translation>الحركات</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/drawer.py" />
      <source>Score</source>
      <translation>النقاط</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/drawer.py" />
      <source>Cards</source>
      <comment>the drawer's chart of the pack</comment>
      <translation>الأوراق</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/drawer.py" />
      <source>Review</source>
      <translation>مراجعة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/notice_bar.py" />
      <source>Close</source>
      <translation>إغلاق</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/offer_button.py" />
      <source>Keep {cards}</source>
      <translation>دون {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/offer_button.py" />
      <source>Meld</source>
      <comment>verb, on a button</comment>
      <translation>أنزِل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>From the seat of {name}</source>
      <translation>من مقعد {name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Whose seat to look from</source>
      <translation>من أي مقعد تنظر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Round {number}</source>
      <translation>الجولة {number}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Deal {number}</source>
      <translation>التوزيعة {number}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Deal</source>
      <comment>which one to replay</comment>
      <translation>التوزيعة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Move</source>
      <comment>which one is shown</comment>
      <translation>الحركة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Previous move</source>
      <translation>الحركة السابقة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Next move</source>
      <translation>الحركة التالية</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Hands closed</source>
      <translation>الأيدي مخفية</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Play on from here</source>
      <translation>تابع اللعب من هنا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Pause</source>
      <translation>إيقاف مؤقت</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Play the moves</source>
      <translation>تشغيل الحركات</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Looking back: {moves}</source>
      <translation>حركة سابقة: {moves}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/result_sheet.py" />
      <source>{name}: {score} (total {total})</source>
      <translation>‏{name}: {score} (المجموع {total})</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/result_sheet.py" />
      <source>Place {place}: {result}</source>
      <translation>المركز {place}: {result}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_pages.py" />
      <source>{verdict}: {count}</source>
      <translation>‏{verdict}: {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_pages.py" />
      <source>The choice that cost most: {move}</source>
      <translation>أكثر اختياراتك كلفة: {move}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_pages.py" />
      <source>Before: {before}
After: {after}</source>
      <translation>قبلها: {before}
بعدها: {after}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_pages.py" />
      <source>You: {move}</source>
      <translation>أنت: {move}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_pages.py" />
      <source>Better: {move}</source>
      <translation>الأفضل منها: {move}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_pages.py" />
      <source>The expert: {move}</source>
      <translation>الخبير: {move}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_panel.py" />
      <source>Summary</source>
      <translation>الخلاصة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_panel.py" />
      <source>Try those moves again</source>
      <translation>أعد محاولة تلك الحركات</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_panel.py" />
      <source>Your chances, with every hand known</source>
      <translation>فرصك والأوراق كلها مكشوفة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_panel.py" />
      <source>Your choices</source>
      <translation>اختياراتك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/table_lists.py" />
      <source>Places on the table</source>
      <translation>مواضع الطاولة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/table_lists.py" />
      <source>Cards in the chosen place</source>
      <translation>أوراق الموضع المختار</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/table_lists.py" />
      <source>Space lifts a card, drops the lifted cards here, or turns the stock.</source>
      <translation>مفتاح المسافة يرفع ورقة، أو يضع الأوراق المرفوعة هنا، أو يكشف ورقة من كومة السحب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/table_lists.py" />
      <source>{card}, put down</source>
      <translation>أُعيدت إلى مكانها: {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/dealing.py" />
      <source>Lowest deals</source>
      <translation>الأصغر يوزّع</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/felt.py" />
      <source>Green</source>
      <translation>أخضر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/felt.py" />
      <source>Blue</source>
      <translation>أزرق</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/felt.py" />
      <source>Wine</source>
      <comment>colour</comment>
      <translation>عنّابي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/felt.py" />
      <source>Slate</source>
      <comment>colour</comment>
      <translation>رمادي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/felt.py" />
      <source>Sand</source>
      <comment>colour</comment>
      <translation>رملي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/hand_marks.py" />
      <source>Lay {points}</source>
      <translation>أنزِل {points}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/heading.py" />
      <source>Us</source>
      <translation>لنا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/heading.py" />
      <source>Them</source>
      <translation>لهم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/marks.py" />
      <source>In hand</source>
      <translation>في اليد</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/plates.py" />
      <source>Out</source>
      <comment>knocked out of the match</comment>
      <translation>خارج اللعب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/plates.py" />
      <source>▸ {name}</source>
      <translation>‏◂ {name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/widgets/deal_chart.py" />
      <source>Loss</source>
      <comment>on a chart</comment>
      <translation>خسارة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/widgets/deal_chart.py" />
      <source>Win</source>
      <comment>on a chart</comment>
      <translation>فوز</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/widgets/deal_chart.py" />
      <source>Even</source>
      <comment>on a chart</comment>
      <translation>تكافؤ</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>New game…</source>
      <translation>لعبة جديدة…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Deal by number…</source>
      <translation>توزيعة برقمها…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Play this deal from the next seat</source>
      <translation>العب هذه التوزيعة من المقعد التالي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Open a record…</source>
      <translation>فتح ملف لعبة…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Save the record…</source>
      <translation>حفظ ملف اللعبة…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Progress and history</source>
      <translation>التقدّم والسجل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Profiles…</source>
      <translation>الملفات الشخصية…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Settings…</source>
      <translation>الإعدادات…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Quit</source>
      <translation>خروج</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Meld the lifted cards</source>
      <translation>أنزِل الأوراق المرفوعة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Discard the chosen card</source>
      <translation>ارمِ الورقة المختارة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Go to the next lit place</source>
      <translation>انتقل إلى الموضع المضاء التالي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Show the cards as dealt…</source>
      <translation>عرض الأوراق كما وُزّعت…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Sort by rank</source>
      <translation>فرز بالرتبة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Sort by suit</source>
      <translation>فرز بالنوع</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Arrange</source>
      <translation>رتّب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Group the lifted cards</source>
      <translation>اجمع الأوراق المرفوعة في حزمة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Moves, score and cards seen</source>
      <translation>الحركات والنتيجة والأوراق التي ظهرت</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Table as lists, for screen readers</source>
      <translation>الطاولة في قوائم، لقارئات الشاشة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Full screen</source>
      <translation>ملء الشاشة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>&amp;Game</source>
      <translation>&amp;لعبة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>&amp;Move</source>
      <translation>&amp;حركة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>&amp;View</source>
      <translation>&amp;عرض</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>&amp;Help</source>
      <translation>&amp;مساعدة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/appearance.py" />
      <source>Your chosen deck can't be found, so a built-in one is in use.</source>
      <translation>لم يُعثر على الطقم الذي اخترته، فاستُخدم طقم مدمج.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/dialog_opener.py" />
      <source>Game records</source>
      <translation>ملفات الألعاب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/dialog_opener.py" />
      <source>Open a record</source>
      <translation>فتح ملف لعبة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/dialog_opener.py" />
      <source>Save the record</source>
      <translation>حفظ ملف اللعبة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/main_window.py" />
      <source>What you can do now</source>
      <translation>ما يمكنك فعله الآن</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/main_window.py" />
      <source>Arrows move among the cards. {keys} shows the table as lists.</source>
      <translation>الأسهم تنقلك بين الأوراق. اضغط {keys} لعرض الطاولة في قوائم.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/play_controls.py" />
      <source>As dealt</source>
      <translation>كما وُزّعت</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/sorting.py" />
      <source>Sort</source>
      <comment>the hand, on a button</comment>
      <translation>رتّب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>clubs</source>
      <comment>French suit</comment>
      <translation>سباتي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>diamonds</source>
      <translation>ديناري</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>hearts</source>
      <translation>كبة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>spades</source>
      <translation>بستوني</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>clubs</source>
      <comment>Spanish suit, bastos</comment>
      <translation>عصي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>coins</source>
      <translation>ذهب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>cups</source>
      <translation>كؤوس</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>swords</source>
      <translation>سيوف</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>the ace of {suit}</source>
      <translation>آس {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>the jack of {suit}</source>
      <comment>French court</comment>
      <translation>ولد {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>the queen of {suit}</source>
      <translation>بنت {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>the king of {suit}</source>
      <translation>شايب {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>the jack of {suit}</source>
      <comment>Spanish court, sota</comment>
      <translation>ولد {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>the knight of {suit}</source>
      <translation>فارس {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>Ace of {suit}</source>
      <translation>آس {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>Jack of {suit}</source>
      <comment>French court</comment>
      <translation>ولد {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>Queen of {suit}</source>
      <translation>بنت {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>King of {suit}</source>
      <translation>شايب {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>Jack of {suit}</source>
      <comment>Spanish court, sota</comment>
      <translation>ولد {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>Knight of {suit}</source>
      <translation>فارس {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>Joker</source>
      <translation>جوكر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>{number} of {suit}</source>
      <translation>‏{number} {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>a joker</source>
      <translation>الجوكر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>the {number} of {suit}</source>
      <translation>‏{number} {suit}</translation>
    </message>
  </context>
</TS>
