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
      <translation>الورق معك هذه الأيام.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>The cards ran about evenly.</source>
      <translation>الورق لا معك ولا عليك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>The cards ran against you.</source>
      <translation>الورق عليك هذه الأيام.</translation>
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
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Missing, and so drawn from the built-in deck: {cards}.</source>
      <translation>أوراق ناقصة أُخذت من الطقم المدمج: {cards}.</translation>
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
      <source>Snatches every card that fits.</source>
      <translation>يخطف كل ورقة تناسبه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Coyote</source>
      <translation>القيوط</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Plays to win, whatever the risk.</source>
      <translation>يلعب للفوز مهما كانت المخاطرة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Owl</source>
      <translation>البومة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Hates to lose, and takes few risks.</source>
      <translation>تكره الخسارة، وقلّما تخاطر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Wolf</source>
      <translation>الذئب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Holds back the cards that you need.</source>
      <translation>يحبس الأوراق التي تحتاجها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Falcon</source>
      <translation>الصقر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Races to finish first, and seldom waits.</source>
      <translation>يسابق لينهي أولًا، وقلّما ينتظر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Jaguar</source>
      <translation>اليغور</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Remembers every card, and plays for the match.</source>
      <translation>يتذكّر كل ورقة، ويلعب للفوز بالمباراة.</translation>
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
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>{card} wins for an opponent, but it's lost anyway</source>
      <translation>يفوز خصم بـ{card}، لكن التوزيعة خاسرة على أي حال</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>an opponent needs one card, and you can hardly stop it</source>
      <translation>تنقص خصمًا ورقة واحدة، ولا تكاد تقدر على منعه</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>you can hardly avoid losing now</source>
      <translation>الخسارة شبه محتومة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>you should win either way</source>
      <translation>الأرجح أن تفوز في الحالين</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>with {n} cards in the stock, a draw is nearly sure</source>
      <translation>
        <numerusform>بقيت {n} ورقة للسحب والتعادل شبه مؤكد</numerusform>
        <numerusform>بقيت ورقة واحدة للسحب والتعادل شبه مؤكد</numerusform>
        <numerusform>بقيت ورقتان للسحب والتعادل شبه مؤكد</numerusform>
        <numerusform>بقيت {n} أوراق للسحب والتعادل شبه مؤكد</numerusform>
        <numerusform>بقيت {n} ورقة للسحب والتعادل شبه مؤكد</numerusform>
        <numerusform>بقيت {n} ورقة للسحب والتعادل شبه مؤكد</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>a draw is nearly sure</source>
      <translation>التعادل شبه مؤكد</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>with no win in sight only safety counts, and they risk about the same</source>
      <translation>الفوز بعيد فلا يهم إلا الأمان، والخطر فيهما متقارب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>neither helps your hand</source>
      <translation>لا تنفعك أيٌّ منهما</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>each leaves {n} live cards that win</source>
      <translation>
        <numerusform>تبقى لفوزك في الحالتين {n} ورقة حية</numerusform>
        <numerusform>تبقى لفوزك في الحالتين ورقة حية واحدة</numerusform>
        <numerusform>تبقى لفوزك في الحالتين ورقتان حيتان</numerusform>
        <numerusform>تبقى لفوزك في الحالتين {n} أوراق حية</numerusform>
        <numerusform>تبقى لفوزك في الحالتين {n} ورقة حية</numerusform>
        <numerusform>تبقى لفوزك في الحالتين {n} ورقة حية</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>each breaks a meld but leaves {n} live cards for you</source>
      <translation>
        <numerusform>كلتاهما تكسر مجموعة لكنها تُبقي لك {n} ورقة حية</numerusform>
        <numerusform>كلتاهما تكسر مجموعة لكنها تُبقي لك ورقة حية واحدة</numerusform>
        <numerusform>كلتاهما تكسر مجموعة لكنها تُبقي لك ورقتين حيتين</numerusform>
        <numerusform>كلتاهما تكسر مجموعة لكنها تُبقي لك {n} أوراق حية</numerusform>
        <numerusform>كلتاهما تكسر مجموعة لكنها تُبقي لك {n} ورقة حية</numerusform>
        <numerusform>كلتاهما تكسر مجموعة لكنها تُبقي لك {n} ورقة حية</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>each leaves {n} live cards that you can meld</source>
      <translation>
        <numerusform>تنفعك في الحالتين {n} ورقة حية</numerusform>
        <numerusform>تنفعك في الحالتين ورقة حية واحدة</numerusform>
        <numerusform>تنفعك في الحالتين ورقتان حيتان</numerusform>
        <numerusform>تنفعك في الحالتين {n} أوراق حية</numerusform>
        <numerusform>تنفعك في الحالتين {n} ورقة حية</numerusform>
        <numerusform>تنفعك في الحالتين {n} ورقة حية</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>the first is safer, but leaves you fewer live cards</source>
      <translation>الأولى أكثر أمانًا، لكنها تترك لك أوراقًا حية أقل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>the first leaves you more live cards, but is riskier</source>
      <translation>الأولى تترك لك أوراقًا حية أكثر، لكنها أخطر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>they leave about as many live cards to meld, {ours} and {theirs}</source>
      <translation>ما ينفعك من الأوراق الحية متقارب، {ours} مقابل {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>taking it puts no more of your cards in melds</source>
      <translation>أخذها لا يزيد أوراقك المنتظمة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>taking it melds more, but you could use that discard</source>
      <translation>أخذها يزيد أوراقك المنتظمة، لكنك ترمي ورقة تنفعك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>taking it melds more, but an opponent may use your discard</source>
      <translation>أخذها يزيد أوراقك المنتظمة، لكن رميتك قد تنفع خصمًا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>taking it melds more, but opens ends where you can be pressed</source>
      <translation>أخذها يزيد أوراقك المنتظمة، لكنه يفتح أطرافًا يُضغط عليك منها</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>taking it melds more, but costs a discard</source>
      <translation>أخذها يزيد أوراقك المنتظمة، لكنه يكلّفك رمية</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>pressing costs them a discard, but adds to their melds</source>
      <translation>الضغط يكلّفه رمية، لكنه يضيف ورقة إلى مجموعاته</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>Either is fine: {advice} for safety; {rival} builds your hand faster.</source>
      <translation>كلاهما جيد: {advice} طلبًا للأمان، أما {rival} فيبني يدك أسرع.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>Either is fine: {advice} to build your hand; {rival} is safer.</source>
      <translation>كلاهما جيد: {advice} لتبني يدك، أما {rival} فأسلم.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>{advice} or {card}</source>
      <translation>{advice} أو {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>{advice}, or {other}</source>
      <comment>two moves</comment>
      <translation>{advice}، أو {other}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>Either is fine: {advice}; {rival} is as good.</source>
      <translation>كلاهما جيد: {advice}، ومثله {rival}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>Either is fine: {advice}, since after {rival} the same cards fit.</source>
      <translation>كلاهما جيد: {advice}، فبعد {rival} تنفعك الأوراق نفسها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>Either is fine: {moves}, since {why}.</source>
      <translation>كلاهما جيد: {moves}؛ إذ {why}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>Either is fine: {moves}.</source>
      <translation>كلاهما جيد: {moves}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/facts.py" />
      <source>{one} and {other}</source>
      <comment>two cards</comment>
      <translation>{one} و{other}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/facts.py" />
      <source>{one} or {other}</source>
      <comment>two cards</comment>
      <translation>{one} أو {other}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/facts.py" />
      <source>{one}, {other}</source>
      <comment>cards in a list</comment>
      <translation>{one}، {other}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>moving {cards} makes a meld for it</source>
      <translation>بنقل {cards} تصنع لها مجموعة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>your melds can lend what it needs</source>
      <translation>تُعيرها مجموعاتك ما ينقصها</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>that melds {n} cards and wins</source>
      <translation>
        <numerusform>تُنزل بذلك {n} ورقة وتفوز</numerusform>
        <numerusform>تُنزل بذلك ورقة واحدة وتفوز</numerusform>
        <numerusform>تُنزل بذلك ورقتان وتفوز</numerusform>
        <numerusform>تُنزل بذلك {n} أوراق وتفوز</numerusform>
        <numerusform>تُنزل بذلك {n} ورقة وتفوز</numerusform>
        <numerusform>تُنزل بذلك {n} ورقة وتفوز</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>moving {cards} lets you meld everything and win</source>
      <translation>بنقل {cards} تُنزل كل أوراقك وتفوز</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>rearranging your melds wins the deal</source>
      <translation>تفوز إن أعدتَ ترتيب مجموعاتك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>after {rival} no live cards could complete your hand</source>
      <translation>لا تبقى بعد {rival} أوراق حية تكمل يدك</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>{n} live cards then win, against {fewer} after {rival}</source>
      <translation>
        <numerusform>تفوز عندها بأيٍّ من {n} ورقة حية، مقابل {fewer} بعد {rival}</numerusform>
        <numerusform>تفوز عندها بأيٍّ من ورقة حية واحدة، مقابل {fewer} بعد {rival}</numerusform>
        <numerusform>تفوز عندها بأيٍّ من ورقتين حيتين، مقابل {fewer} بعد {rival}</numerusform>
        <numerusform>تفوز عندها بأيٍّ من {n} أوراق حية، مقابل {fewer} بعد {rival}</numerusform>
        <numerusform>تفوز عندها بأيٍّ من {n} ورقة حية، مقابل {fewer} بعد {rival}</numerusform>
        <numerusform>تفوز عندها بأيٍّ من {n} ورقة حية، مقابل {fewer} بعد {rival}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>more live cards then win for you</source>
      <translation>تزيد بذلك الأوراق الحية التي تفوز بها</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>{n} live cards then win at once, and none after {rival}</source>
      <translation>
        <numerusform>تبقى لك للفوز {n} ورقة حية، ولا تكفيك واحدة بعد {rival}</numerusform>
        <numerusform>تبقى لك للفوز ورقة حية واحدة، ولا تكفيك واحدة بعد {rival}</numerusform>
        <numerusform>تبقى لك للفوز ورقتان حيتان، ولا تكفيك واحدة بعد {rival}</numerusform>
        <numerusform>تبقى لك للفوز {n} أوراق حية، ولا تكفيك واحدة بعد {rival}</numerusform>
        <numerusform>تبقى لك للفوز {n} ورقة حية، ولا تكفيك واحدة بعد {rival}</numerusform>
        <numerusform>تبقى لك للفوز {n} ورقة حية، ولا تكفيك واحدة بعد {rival}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>you are then one card from winning</source>
      <translation>تصير على بُعد ورقة من الفوز</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>an empty hand shows everybody what you wait for</source>
      <translation>تكشف اليد الفارغة للجميع ما تنتظره</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>laying more opens ends where cards can be pressed on you</source>
      <translation>يفتح إنزال المزيد أطرافًا تُفرض عليك منها أوراق</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>cards in your hand stay hidden and free to use</source>
      <translation>تبقى أوراقك في يدك مخفية وحرة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>with your hand empty, a hit on you only wins you the deal</source>
      <translation>تفوز أنت إن ضربوك ويدك فارغة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>{cards} can't then be pressed on you</source>
      <translation>لا يمكنهم عندها فرض {cards} عليك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>this way leaves fewer ends open</source>
      <translation>تترك بذلك أطرافًا مفتوحة أقل</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>{n} of your cards then fit in melds, against {fewer} without it</source>
      <translation>
        <numerusform>تنتظم لك في المجموعات {n} ورقة، مقابل {fewer} من دونها</numerusform>
        <numerusform>تنتظم لك في المجموعات ورقة واحدة، مقابل {fewer} من دونها</numerusform>
        <numerusform>تنتظم لك في المجموعات ورقتان، مقابل {fewer} من دونها</numerusform>
        <numerusform>تنتظم لك في المجموعات {n} أوراق، مقابل {fewer} من دونها</numerusform>
        <numerusform>تنتظم لك في المجموعات {n} ورقة، مقابل {fewer} من دونها</numerusform>
        <numerusform>تنتظم لك في المجموعات {n} ورقة، مقابل {fewer} من دونها</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>more of your cards then fit in melds</source>
      <translation>تنتظم لك أوراق أكثر في المجموعات</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>after taking it and discarding {card}, fewer of your cards fit in melds</source>
      <translation>بأخذها ورمي {card} يقلّ ما يدخل من أوراقك في مجموعات</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>taking it and discarding {card} gives up a card that melds</source>
      <translation>بأخذها ورمي {card} تفرّط في ورقة لها مجموعة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>after taking it and discarding {card} you couldn't meld {cards}</source>
      <translation>لن تستطيع إنزال {cards} إن أخذتَها ورميتَ {card}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>taking it costs you the use of {n} live cards</source>
      <translation>
        <numerusform>تضيع عليك بأخذها {n} ورقة حية</numerusform>
        <numerusform>تضيع عليك بأخذها ورقة حية واحدة</numerusform>
        <numerusform>تضيع عليك بأخذها ورقتان حيتان</numerusform>
        <numerusform>تضيع عليك بأخذها {n} أوراق حية</numerusform>
        <numerusform>تضيع عليك بأخذها {n} ورقة حية</numerusform>
        <numerusform>تضيع عليك بأخذها {n} ورقة حية</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>taking it ties up cards, and no more of them fit in melds</source>
      <translation>يقيّد أخذها أوراقك ولا يزيد المنتظم منها</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>{kept} belongs in a meld</source>
      <translation>تحتاج إلى {kept} في مجموعة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>that card melds with nothing live, while {kept} waits for {cards}</source>
      <translation>لا تنفع تلك مع أي ورقة حية، ومع {kept} تنتظر {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>that card is loose, while {kept} waits for {card}</source>
      <translation>تلك ورقة مفردة، ومع {kept} تنتظر {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>{kept} melds with something live, unlike that card</source>
      <translation>لك أمل حيّ مع {kept}، لا مع تلك</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>{n} live cards could share a meld with {kept}, against {fewer} with that card</source>
      <translation>
        <numerusform>قد تنتظم مع {kept} {n} ورقة حية، مقابل {fewer} مع تلك</numerusform>
        <numerusform>قد تنتظم مع {kept} ورقة حية واحدة، مقابل {fewer} مع تلك</numerusform>
        <numerusform>قد تنتظم مع {kept} ورقتان حيتان، مقابل {fewer} مع تلك</numerusform>
        <numerusform>قد تنتظم مع {kept} {n} أوراق حية، مقابل {fewer} مع تلك</numerusform>
        <numerusform>قد تنتظم مع {kept} {n} ورقة حية، مقابل {fewer} مع تلك</numerusform>
        <numerusform>قد تنتظم مع {kept} {n} ورقة حية، مقابل {fewer} مع تلك</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>more live cards go with {kept}</source>
      <translation>تنتظم مع {kept} أوراق حية أكثر</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>you can then meld {n} live cards, against {fewer} after {rival}</source>
      <translation>
        <numerusform>تنفعك عندها {n} ورقة حية، مقابل {fewer} بعد {rival}</numerusform>
        <numerusform>تنفعك عندها ورقة حية واحدة، مقابل {fewer} بعد {rival}</numerusform>
        <numerusform>تنفعك عندها ورقتان حيتان، مقابل {fewer} بعد {rival}</numerusform>
        <numerusform>تنفعك عندها {n} أوراق حية، مقابل {fewer} بعد {rival}</numerusform>
        <numerusform>تنفعك عندها {n} ورقة حية، مقابل {fewer} بعد {rival}</numerusform>
        <numerusform>تنفعك عندها {n} ورقة حية، مقابل {fewer} بعد {rival}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>fewer fit after {rival}</source>
      <comment>live cards</comment>
      <translation>يقلّ ما ينفعك بعد {rival}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>you then need {n} more cards, against {more} after {rival}</source>
      <translation>
        <numerusform>تنقصك عندها {n} ورقة، مقابل {more} بعد {rival}</numerusform>
        <numerusform>تنقصك عندها ورقة واحدة، مقابل {more} بعد {rival}</numerusform>
        <numerusform>تنقصك عندها ورقتان، مقابل {more} بعد {rival}</numerusform>
        <numerusform>تنقصك عندها {n} أوراق، مقابل {more} بعد {rival}</numerusform>
        <numerusform>تنقصك عندها {n} ورقة، مقابل {more} بعد {rival}</numerusform>
        <numerusform>تنقصك عندها {n} ورقة، مقابل {more} بعد {rival}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>you then need fewer cards to win</source>
      <translation>يقلّ بذلك ما ينقصك للفوز</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>{card} would give you {n} cards in melds, against {fewer} after {rival}</source>
      <translation>
        <numerusform>تنتظم لك مع {card} {n} ورقة، مقابل {fewer} بعد {rival}</numerusform>
        <numerusform>تنتظم لك مع {card} ورقة واحدة، مقابل {fewer} بعد {rival}</numerusform>
        <numerusform>تنتظم لك مع {card} ورقتان، مقابل {fewer} بعد {rival}</numerusform>
        <numerusform>تنتظم لك مع {card} {n} أوراق، مقابل {fewer} بعد {rival}</numerusform>
        <numerusform>تنتظم لك مع {card} {n} ورقة، مقابل {fewer} بعد {rival}</numerusform>
        <numerusform>تنتظم لك مع {card} {n} ورقة، مقابل {fewer} بعد {rival}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>{card} would then meld more of your cards</source>
      <translation>تنتظم لك عندها أوراق أكثر مع {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>after {rival}, fewer of your cards fit in melds</source>
      <translation>تقلّ أوراقك المنتظمة بعد {rival}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>lay everything</source>
      <comment>advice</comment>
      <translation>أنزِل كل أوراقك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>force it</source>
      <comment>advice</comment>
      <translation>أجبِره عليها</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>rearrange and pass</source>
      <comment>advice</comment>
      <translation>أعِد الترتيب ومرِّر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>pass</source>
      <comment>advice</comment>
      <translation>مرِّر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>hit with {card}</source>
      <comment>advice</comment>
      <translation>اضرب بورقة {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>give {card}</source>
      <comment>advice</comment>
      <translation>أعطِ {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>discard {card}</source>
      <comment>advice</comment>
      <translation>ارمِ {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>take it and {parting}</source>
      <comment>advice</comment>
      <translation>خذها ثم {parting}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>put it back and {parting}</source>
      <comment>advice</comment>
      <translation>أرجِعها ثم {parting}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>{advice} (you can be forced)</source>
      <translation>{advice} (وقد تُجبَر)</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>lay nothing from your hand</source>
      <comment>advice</comment>
      <translation>لا تُنزل شيئًا من يدك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>lay all but {card}</source>
      <comment>advice</comment>
      <translation>أنزِل كل شيء إلا {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>lay it with {cards}</source>
      <comment>advice</comment>
      <translation>أنزِلها مع {cards}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>lay it with {n} cards of yours</source>
      <translation>
        <numerusform>أنزِلها ومعها {n} ورقة من يدك</numerusform>
        <numerusform>أنزِلها ومعها ورقة واحدة من يدك</numerusform>
        <numerusform>أنزِلها ومعها ورقتان من يدك</numerusform>
        <numerusform>أنزِلها ومعها {n} أوراق من يدك</numerusform>
        <numerusform>أنزِلها ومعها {n} ورقة من يدك</numerusform>
        <numerusform>أنزِلها ومعها {n} ورقة من يدك</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>another arrangement</source>
      <comment>a rival move</comment>
      <translation>ترتيب آخر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>laying more</source>
      <comment>a rival move</comment>
      <translation>إنزال المزيد</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>laying less</source>
      <comment>a rival move</comment>
      <translation>إنزال الأقل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>laying other cards</source>
      <comment>a rival move</comment>
      <translation>إنزال أوراق أخرى</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>hitting with {card}</source>
      <comment>a rival move</comment>
      <translation>الضرب بورقة {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>taking it</source>
      <comment>a rival move</comment>
      <translation>أخذها</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>passing</source>
      <comment>a rival move</comment>
      <translation>التمرير</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>forcing it</source>
      <comment>a rival move</comment>
      <translation>الإجبار</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>giving {card}</source>
      <comment>a rival move</comment>
      <translation>إعطاء {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>discarding {card}</source>
      <comment>a rival move</comment>
      <translation>رمي {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Throw loose cards first</source>
      <translation>ارمِ المفردة أولًا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>No card ever comes into your hand, so every meld starts from cards that you hold now. Keep your melds and pairs, and pay for a take with a card that goes with nothing.</source>
      <translation>لا تدخل يدك أي ورقة، فكل مجموعة تبدأ مما تحمله الآن. احتفظ بمجموعاتك وأزواجك، وارمِ ورقة لا تنفع مع شيء.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Count your live cards</source>
      <translation>عُدَّ أوراقك الحية</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>A card is live until you have seen it. A pair is worth only the live cards that would complete it, so look at the dead cards and the melds before you choose which to break.</source>
      <translation>الورقة حية ما دمتَ لم ترَها. وقيمة الزوج في الأوراق الحية التي تكمله، فانظر إلى الأوراق الميتة والمجموعات قبل أن تختار أيّها تكسر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Keep a way to win</source>
      <translation>أبقِ طريقًا للفوز</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Your last card must come from the table. Near the end, name the cards that would win for you, and choose the move that leaves most of them live.</source>
      <translation>ورقتك الأخيرة تأتي من الطاولة. قرب النهاية حدِّد الأوراق التي تفوز بها، واختر الحركة التي تُبقي أكثرها حيًّا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Take what brings you nearer</source>
      <translation>خذ ما يقرّبك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>The stock is short, and a card that you pass never comes back. If it makes a meld and you have a card to spare, take it.</source>
      <translation>كومة السحب قصيرة، والورقة التي تمرّرها لا تعود. إن صنعتْ لك مجموعة وعندك ورقة زائدة فخذها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Look for the win first</source>
      <translation>ابحث عن الفوز أولًا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Before anything else, try the face-up card with all of your cards, in your hand and on the table. If every one of them fits a meld, lay them all: a win needs no discard.</source>
      <translation>قبل كل شيء جرِّب الورقة المكشوفة مع أوراقك كلها، في يدك وعلى الطاولة. إن انتظمت كلها فأنزِلها: الفائز لا يرمي.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Don't break what works</source>
      <translation>لا تكسر ما ينفعك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Every take costs a discard, and ties up the cards that you lay. When that would break a meld or a better pair, let the card go.</source>
      <translation>كل أخذ يكلّفك رمية ويقيّد ما تُنزله. فإن كسر ذلك مجموعة أو زوجًا أفضل فدع الورقة تمرّ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Lay no more than you must</source>
      <translation>لا تُنزل إلا ما يلزم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>A card in your hand is hidden, and can still go anywhere. On the table it shows your plan, and each open end is a place where you can be forced or hit. But once every card fits, lay them all: nobody dares to hit an empty hand.</source>
      <translation>الورقة في يدك مخفية وتصلح لأي مجموعة. أما على الطاولة فتكشف خطتك، وكل طرف مفتوح باب للإجبار أو الضرب. لكن إذا انتظمت أوراقك كلها فأنزِلها: لا أحد يجرؤ على ضرب يد فارغة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Borrow to make room</source>
      <translation>استعِر لتفسح مكانًا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>A set of four, or a run of four or more, has a card to lend. Before you pass, see whether that card and one from your hand would meld the face-up card.</source>
      <translation>في المتشابهة الرباعية، وفي المتسلسلة من أربع فأكثر، ورقة تُعار. قبل أن تمرّر انظر هل تُنزل المكشوفة بها وبورقة من يدك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Discard what they passed</source>
      <translation>ارمِ مثل ما مرّروه</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>A player who lets a card go seldom holds a pair of its rank, and can never get one. So another card of that rank is safer, though it may still fit a run.</source>
      <translation>من يترك ورقة قلّما يحمل زوجًا من رتبتها، ولن يحصل عليه. فأختها أسلم، وإن كانت قد تنفعه في متسلسلة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Never feed an open meld</source>
      <translation>لا تُطعم مجموعة مفتوحة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>A card that fits an opponent's meld is theirs for the taking, and the fewer cards they hold, the likelier it wins. Keep it, or take it before it reaches them.</source>
      <translation>الورقة التي تركب على مجموعة خصمك له إن شاء، وكلما قلّت أوراقه زاد احتمال فوزه بها. احتفظ بها، أو خذها قبل أن تصله.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Keep what they may need</source>
      <translation>احبس ما قد يحتاجونه</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>An opponent needs two cards to meld yours. Count the unseen pairs that would do it: a card whose neighbours and twins you have seen is safe, and a fresh middle card is not.</source>
      <translation>يحتاج خصمك إلى ورقتين ليُنزل ورقتك. عُدَّ الأزواج التي لم تظهر وتصلح لذلك: الورقة التي رأيتَ جاراتها وأخواتها آمنة، والوسطى التي لم يظهر حولها شيء خطرة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Pass where you can't be forced</source>
      <translation>مرِّر حيث لا تُجبَر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>If you pass a card that fits one of your melds, you can be made to take it and discard. You may rearrange as you pass: move the end card to another meld, and it no longer fits.</source>
      <translation>إن مرّرتَ ورقة تركب على إحدى مجموعاتك فقد تُجبَر على أخذها والرمي. ولك أن تعيد الترتيب وأنت تمرّر: انقل ورقة الطرف إلى مجموعة أخرى فلا تركب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Force or hit when it hurts</source>
      <translation>أجبِر أو اضرب حين يوجِع</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>A forced or hit player must discard, which breaks a hand that was nearly ready. But the card also counts towards their goal, so don't press a player who has cards to spare.</source>
      <translation>المُجبَر أو المضروب لا بد أن يرمي، فتنكسر يد كادت تكتمل. لكن الورقة تُحسب له أيضًا، فلا تضغط على من عنده أوراق زائدة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Play for the draw</source>
      <translation>العب للتعادل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>When your hand needs more than the stock is likely to bring, you can hardly win. Then every discard is a risk with nothing to gain: pass, and let the stock run out.</source>
      <translation>إذا نقص يدك أكثر مما قد تأتي به الكومة فالفوز بعيد. عندها كل رمية مخاطرة بلا مكسب: مرِّر ودع الكومة تنفد.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>it feeds an open meld</source>
      <translation>تُطعم بها مجموعة مفتوحة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>your discard is risky</source>
      <translation>في ما ترميه خطر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>your discard is riskier</source>
      <translation>ما ترميه أخطر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>it is riskier</source>
      <translation>تخاطر أكثر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>an opponent may use your discard</source>
      <translation>قد ينتفع خصمك بما ترميه</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>your discard fits a meld too</source>
      <translation>ما ترميه يصلح لمجموعة أيضًا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>you could use your discard</source>
      <translation>ما ترميه قد ينفعك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>you meld fewer cards</source>
      <translation>تقلّ أوراقك المنتظمة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>it is slower</source>
      <translation>تتقدّم أبطأ</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>{advice}, since {why}, though {drawback}</source>
      <translation>{advice}، إذ {why}، ولكن {drawback}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>{advice}, since {why}</source>
      <translation>{advice}، إذ {why}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>Stop the leader of the match: {advice}, since they may use {kept}.</source>
      <translation>أوقِف متصدّر المباراة: {advice}، فقد يستفيد من {kept}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>No simple rule decides: {advice}, which plays out better than {rival}.</source>
      <translation>لا قاعدة بسيطة هنا: {advice}، فعاقبته أفضل من {rival}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>A win is worth the risk: {advice}, though {rival} loses less often.</source>
      <translation>الفوز يستحق المخاطرة: {advice}، وإن كانت الخسارة أقل مع {rival}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>You have one move: {advice}.</source>
      <translation>أمامك حركة واحدة: {advice}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>Pass, since forcing it would hand your opponent the deal.</source>
      <translation>مرِّر، فالإجبار يهدي خصمك الفوز.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>Pass, since you can't meld {card}.</source>
      <translation>مرِّر، فلا يمكنك إنزال {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>{kept} would win for an opponent</source>
      <translation>يفوز خصمك إن نال {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>{kept} fits an opponent's meld</source>
      <translation>في مجموعة خصمك مكان لورقة {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>taking it and discarding {kept} feeds an opponent's meld</source>
      <translation>تُطعم مجموعة خصمك إن أخذتَها ورميتَ {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>nobody can meld that card, unlike {kept}</source>
      <translation>لا يستطيع أحد إنزال تلك، بخلاف {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>the next player let {twin} go</source>
      <translation>ترك اللاعب التالي {twin}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>{passed}, but nothing like {kept}</source>
      <translation>{passed}، ولم يترك مثل {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>fewer possible pairs meld with that card than with {kept}</source>
      <translation>الأزواج التي قد تُنزل تلك أقل من التي قد تُنزل {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>{kept} is riskier</source>
      <translation>الخطر أكبر في {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>an opponent may be waiting to win with {kept}</source>
      <translation>قد يكون خصمك في انتظار {kept} ليفوز</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>an opponent may be waiting for {kept}</source>
      <translation>قد يكون خصمك في انتظار {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>taking it and discarding {kept} may feed an opponent</source>
      <translation>قد تُطعم خصمك إن أخذتَها ورميتَ {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>an opponent is likelier to hold cards that meld with {kept}</source>
      <translation>الأرجح أن مع خصمٍ ما يكوّن مجموعة مع {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>an opponent may want it</source>
      <translation>قد يريدها خصمك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>you can hardly win, and {rival} loses more often</source>
      <translation>الفوز بعيد، والخسارة أكثر مع {rival}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>{rival} adds more losses than wins</source>
      <translation>يزيد {rival} خسائرك أكثر مما يزيد فوزك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>you can hardly win, and a discard only helps the others</source>
      <translation>لا تكاد تفوز، والرمي لا ينفع إلا غيرك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>that card would complete their melds</source>
      <translation>تُكمل تلك الورقة مجموعاته</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>they must then give up one of their {n} cards</source>
      <translation>
        <numerusform>عليه عندها أن يرمي ورقة</numerusform>
        <numerusform>عليه عندها أن يرمي ورقته الأخيرة</numerusform>
        <numerusform>عليه عندها أن يرمي إحدى ورقتيه</numerusform>
        <numerusform>عليه عندها أن يرمي واحدة من أوراقه الـ{n}</numerusform>
        <numerusform>عليه عندها أن يرمي واحدة من أوراقه الـ{n}</numerusform>
        <numerusform>عليه عندها أن يرمي واحدة من أوراقه الـ{n}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>they didn't want it, and {must}</source>
      <translation>لم يُرِدها، و{must}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>they must then discard</source>
      <translation>عليه عندها أن يرمي</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>{rival} brings them to {n} melded cards of {goal}</source>
      <translation>
        <numerusform>تصير له بعد {rival} {n} ورقة على الطاولة من {goal}</numerusform>
        <numerusform>تصير له بعد {rival} ورقة واحدة على الطاولة من {goal}</numerusform>
        <numerusform>تصير له بعد {rival} ورقتان على الطاولة من {goal}</numerusform>
        <numerusform>تصير له بعد {rival} {n} أوراق على الطاولة من {goal}</numerusform>
        <numerusform>تصير له بعد {rival} {n} ورقة على الطاولة من {goal}</numerusform>
        <numerusform>تصير له بعد {rival} {n} ورقة على الطاولة من {goal}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>pressing adds a card to their melds</source>
      <translation>يضيف الضغط ورقة إلى مجموعاته</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>{card} then fits none of your melds, and costs you no discard</source>
      <translation>لا يبقى في مجموعاتك مكان لورقة {card}، فلا تُجبَر على الرمي</translation>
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
      <source>Classic Conquian</source>
      <translation>كونكيان الكلاسيكي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>Mexican Conquian</source>
      <translation>كونكيان المكسيكي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>Counters</source>
      <translation>الفيشات</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>Won, less those that you paid</source>
      <translation>ما كسبتَه ناقصًا ما دفعتَه</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>The first to win three deals wins the match.</source>
      <translation>يفوز بالمباراة أول من يكسب ثلاث توزيعات.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Arm twister</source>
      <translation>بالقوة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Force a card, and win with the discard that it costs them.</source>
      <translation>أجبِر خصمك، وفُز بالورقة التي يضطر إلى رميها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Good neighbour</source>
      <translation>الجار للجار</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Win by borrowing a card from one of your melds.</source>
      <translation>فُز باستعارة ورقة من إحدى مجموعاتك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Twice borrowed</source>
      <translation>استعارتان</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Win a deal in which you borrow from your melds twice.</source>
      <translation>فُز بتوزيعة تستعير فيها من مجموعاتك مرتين.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Side step</source>
      <translation>المراوغة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Rearrange your melds as you pass, so that you can't be forced.</source>
      <translation>رتّب مجموعاتك وأنت تمرّر، فلا يقدر أحد على إجبارك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Direct hit</source>
      <translation>في الصميم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Win a deal in which you hit an opponent's meld.</source>
      <translation>فُز بتوزيعة تضرب فيها مجموعة خصمك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>All at once</source>
      <translation>دفعة واحدة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Win by laying your whole hand in one turn.</source>
      <translation>فُز بإنزال يدك كلها في دور واحد.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>The long road</source>
      <translation>الطريق الطويل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Win with a run of seven cards or more.</source>
      <translation>فُز بمتسلسلة من سبع أوراق أو أكثر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Birds of a feather</source>
      <translation>الطيور على أشكالها</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Win with sets alone.</source>
      <translation>فُز بالمتشابهات وحدها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Two colours</source>
      <translation>نوعان فقط</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Win with cards of no more than two suits.</source>
      <translation>فُز بأوراق من نوعين لا أكثر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>The last word</source>
      <translation>الكلمة الأخيرة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Win when the stock has run out.</source>
      <translation>فُز بعد أن تنفد كومة السحب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>By a whisker</source>
      <translation>بفارق شعرة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Win while an opponent has melded their whole hand.</source>
      <translation>فُز وقد أنزل خصمك يده كلها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Thank you</source>
      <translation>شكرًا لك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Win with a card that an opponent forces on you.</source>
      <translation>فُز بورقة يُجبرك عليها خصمك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>In a real game you may let it go, but this card helps you. Try laying it.</source>
      <translation>في اللعب الحقيقي لك أن تتركها، لكنها تنفعك. جرّب إنزالها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Your first cards</source>
      <translation>أوراقك الأولى</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Three cards in a row in one suit make a meld, which you lay on the table. Move {first} to “New meld”, and add {second} and {third}. Then discard: throw away any one card, onto “Discard here”.</source>
      <translation>ثلاث أوراق متتالية من نوع واحد تصنع مجموعة تُنزلها على الأرض. انقل {first} إلى «مجموعة جديدة»، وأضف {second} ثم {third}. بعدها تخلّص من أي ورقة: ضعها على «ارمِ هنا».</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>You win by being the first to lay all your cards on the table. The face-down pile is the stock. Click it, or press Space, to turn up its top card.</source>
      <translation>يفوز من يُنزل أوراقه كلها على الأرض أولًا. الأوراق المقلوبة هي كومة السحب: انقر عليها، أو اضغط المسافة، لتكشف أعلاها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Well done. A meld in one suit is called a run. A turned card never goes into your hand: you meld it at once, or let it go.</source>
      <translation>أحسنت. المجموعة من نوع واحد اسمها متسلسلة. الورقة المكشوفة لا تدخل يدك أبدًا: تُنزلها فورًا أو تتركها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Sets</source>
      <translation>المتشابهات</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Three or four cards of one rank are the other kind of meld: a set. Meld {card} with its two fellows from your hand. Then discard.</source>
      <translation>ثلاث أوراق أو أربع من رتبة واحدة مجموعة أيضًا، واسمها متشابهة. أنزِل {card} مع أختيها من يدك، ثم ارمِ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Runs and sets are all the melds there are. You can add to yours on later turns.</source>
      <translation>لا مجموعات غير المتسلسلات والمتشابهات. ولك أن تزيد على مجموعاتك لاحقًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Passing</source>
      <translation>التمرير</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>This card makes no meld with yours, so let it go: that is a pass. Click the stock again, or press Space, and your opponent may try the card.</source>
      <translation>هذه الورقة لا تصنع مجموعة مع أوراقك، فاتركها: هذا هو التمرير. انقر على كومة السحب ثانيةً، أو اضغط المسافة، لتُعرض على خصمك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Nothing in your hand goes with this card. Pass it.</source>
      <translation>لا شيء في يدك يناسبها. مرّرها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Nobody wanted it, so it is dead: out of the game. Your opponent turned the next and passed it to you. It fits! The pack has no eights or nines, so {card} follows the seven. Meld it, then discard.</source>
      <translation>لم يُردها أحد، فماتت وخرجت من اللعب. كشف خصمك التالية ومرّرها إليك، وهي تنفعك! لا ثمانيات ولا تسعات هنا، فبعد السبعة يأتي {card}. أنزِل المتسلسلة ثم ارمِ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>That's the rhythm of the game: pass what you can't use, and take what you can.</source>
      <translation>هكذا تسير اللعبة: مرّر ما لا ينفعك، وخذ ما ينفعك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>You are dealt {size} cards, but you win by melding {goal}: the last must come from the table. Your opponent has just discarded {card}, and it makes a run with your last two. Meld all three.</source>
      <translation>في يدك {size} من الأوراق، لكنك تفوز بإنزال {goal}: الأخيرة تأتيك من الأرض. رمى خصمك {card}، وبها تكتمل متسلسلة مع ورقتيك الباقيتين. أنزِل الثلاث.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>You won! Each of the others pays you a counter, which is how the score is kept. If the stock runs out first, nobody wins.</source>
      <translation>فزتَ! يدفع لك كل لاعب فيشة، وبالفيشات يُحسب الفوز. وإن نفدت كومة السحب قبل ذلك فلا فائز.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>You won! Each of the others pays you a counter, which is how the score is kept. If the stock runs out first, the smallest hand wins.</source>
      <translation>فزتَ! يدفع لك كل لاعب فيشة، وبالفيشات يُحسب الفوز. وإن نفدت كومة السحب قبل ذلك فاز صاحب الأوراق الأقل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>The winning card</source>
      <translation>ورقة الفوز</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Don't let it go! This card wins the deal.</source>
      <translation>لا تفوّتها! بهذه الورقة تفوز بالتوزيعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>The exchange</source>
      <translation>التبادل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Each deal opens with the exchange: everybody gives one card to the next player. Move the one that goes with nothing to your opponent.</source>
      <translation>تبدأ كل توزيعة بالتبادل: يعطي كل لاعب ورقة لمن يليه. أعطِ خصمك الورقة التي لا تناسب شيئًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>That card has a neighbour in your hand, but {card} has none.</source>
      <translation>لهذه الورقة جارة في يدك، أما {card} فلا جارة لها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>You were given {card}. From here you play as you know: meld the face-up card, then discard.</source>
      <translation>وصلتك {card}. من هنا تلعب كما تعلّمت: أنزِل الورقة المكشوفة ثم ارمِ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Remember the card that you gave: you know who holds it.</source>
      <translation>تذكّر الورقة التي أعطيتها، فأنت تعرف عند مَن هي.</translation>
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
      <source>Your opponent passed a card that fits their own meld, so as not to discard. You may make them take it, and give up a card: that is a force. Press Force.</source>
      <translation>مرّر خصمك ورقة تركب على مجموعته كي لا يرمي. لك أن تُلزمه بأخذها ورمي غيرها: هذا هو الإجبار. اضغط «أجبِر».</translation>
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
      <source>Meld the three sevens. Then, instead of discarding to the pile, move {card} onto your opponent's run. That is a hit.</source>
      <translation>أنزِل السبعات الثلاث. ثم بدل أن ترمي على الكومة، ضع {card} على متسلسلة خصمك. هذه هي الضربة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>That is allowed, but try a hit: meld the sevens, and put {card} on their run.</source>
      <translation>هذا جائز، لكن جرّب الضربة: أنزِل السبعات وضع {card} على متسلسلته.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>A hit makes them discard. Never hit a player who has no cards left: they would win.</source>
      <translation>الضربة تُلزمه بالرمي. لا تضرب أبدًا من فرغت يده، وإلا فاز.</translation>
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
      <source>Take the seven, and keep what fits their melds: {card} fits nothing.</source>
      <translation>خذ السبعة، واحتفظ بما يركب على مجموعتيه. أما {card} فلا تركب على شيء.</translation>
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
      <source>You could lay five cards here, but a meld on the table shows your plan. Lay only three, with {card} among them. Then discard.</source>
      <translation>تستطيع إنزال خمس أوراق، لكن ما تُنزله يكشف خطتك. أنزِل ثلاثًا فقط، بينها {card}، ثم ارمِ.</translation>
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
      <source>Any king wins for you. But {card} fits your run, so you could be forced to take it and discard a king. Move {end} to your set, then pass.</source>
      <translation>أي شايب يُفوّزك. لكن {card} تركب على متسلسلتك، فقد تُجبَر عليها وترمي شايبًا. انقل {end} إلى متشابهتك، ثم مرّر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>That would cost you a king. First move {card} to your set.</source>
      <translation>هذا يكلّفك شايبًا. انقل {card} إلى متشابهتك أولًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>The card no longer fits, so nobody can force it on you. That is fair play.</source>
      <translation>لم تعد الورقة تناسبك، فلا أحد يستطيع إجبارك عليها. وهذا لعب مشروع.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/whole_deal.py" />
      <source>First the exchange: give away a card that goes with none of your others.</source>
      <translation>التبادل أولًا: أعطِ ورقة لا تناسب شيئًا مما معك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/whole_deal.py" />
      <source>You were hit, so you must discard. Keep the cards that go together.</source>
      <translation>ضُربتَ، فعليك أن ترمي. احتفظ بالأوراق المتوافقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/whole_deal.py" />
      <source>This card wins! Meld it with all the cards that you have left.</source>
      <translation>بهذه الورقة تفوز! أنزِلها مع كل ما بقي معك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/whole_deal.py" />
      <source>You are forced: meld this card, then discard the one that you need least.</source>
      <translation>أُجبِرتَ: أنزِل هذه الورقة، ثم ارمِ أقل أوراقك نفعًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/whole_deal.py" />
      <source>You can meld this card. Take it, then discard one that goes with nothing. You have melded {count} of {goal}.</source>
      <translation>هذه الورقة تنفعك. أنزِلها، ثم ارمِ ورقة لا تناسب شيئًا. أنزلتَ {count} من {goal}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/whole_deal.py" />
      <source>This card fits their meld. Force it on them, and they must discard.</source>
      <translation>هذه الورقة تركب على مجموعته. أجبِره عليها فيضطر إلى الرمي.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/whole_deal.py" />
      <source>This card is of no use to you. Pass it.</source>
      <translation>هذه لا تنفعك. مرّرها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/whole_deal.py" />
      <source>A whole deal</source>
      <translation>توزيعة كاملة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/whole_deal.py" />
      <source>That was a whole deal, from the first card to the last. You know the game!</source>
      <translation>لعبتَ توزيعة كاملة من أولها إلى آخرها. صرتَ تعرف اللعبة!</translation>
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
      <source>Make {cards}.</source>
      <comment>name of a move</comment>
      <translation>تكوين {cards}.</translation>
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
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Keep your live pairs</source>
      <translation>احتفظ بأزواجك الحية</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>A pair is worth as much as the unseen cards that complete it. A 5 and 6 of one suit wait for four cards, but a 5 and 7 for only two, and a pair whose cards are all gone waits for none. Break the pair with the fewest, and leave your melds whole.</source>
      <translation>قيمة الزوج بعدد الأوراق التي تُكمله ولم تظهر بعد. الخمسة والستة من نوع واحد تنتظران أربع أوراق، والخمسة والسبعة ورقتين فقط، والزوج الذي خرجت أوراقه لا ينتظر شيئًا. فُكّ أقلّها حظًّا، واترك مجموعاتك كما هي.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Throw the loneliest card</source>
      <translation>ارمِ الورقة اليتيمة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>A card that pairs with nothing needs two more to make a meld, so it goes first. A second copy of a card is nearly as lonely. Between two such cards, keep the one with more neighbours still unseen.</source>
      <translation>الورقة التي لا قرين لها تحتاج ورقتين لتصير مجموعة، فارمِها أولًا. والورقة المكررة يتيمة مثلها تقريبًا. وإن خُيّرتَ بين اثنتين فاحتفظ بالتي بقي من جاراتها أكثر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Build your opening</source>
      <translation>اجمع نقاط النزول</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Until you are down, your melds must add up to the opening. Three kings bring 30 points, and three twos only 6. So keep high cards while you are short, and change your mind once you have enough.</source>
      <translation>ما دمتَ لم تنزل فلا بد أن تبلغ مجموعاتك نقاط النزول. ثلاثة شيّاب تعطي 30 نقطة، وثلاث اثنينات 6 فقط. فاحتفظ بالأوراق الكبيرة ما دامت النقاط تنقصك، وغيّر رأيك متى اكتفيت.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Count your ways out</source>
      <translation>عُدّ طرق الإنهاء</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Near the end, count the unseen cards that would take you out, and keep the hand with the most. You need three cards to pick up a discard: a pair, and one to throw. When you can go out, it is nearly always right to.</source>
      <translation>قرب النهاية عُدّ الأوراق التي تُنهي بها ولم تظهر، واحتفظ باليد التي لها أكثر. ولتلتقط ورقة تلزمك ثلاث أوراق: زوج وورقة ترميها. ومتى أمكنك الإنهاء فهو الصواب غالبًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Use the table</source>
      <translation>استفد من الأرض</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Once you are down, every meld on the table is yours to add to. A card that fits one is as good as gone, so never discard it, and lay it off before somebody goes out. A card that is one step from a run is worth keeping too.</source>
      <translation>بعد نزولك لك أن تركّب على كل مجموعة في الأرض. الورقة التي تركب في حكم الخارجة من يدك، فلا ترمِها، وركّبها قبل أن يُنهي أحد. والورقة التي بينها وبين متسلسلة خطوة تستحق البقاء أيضًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Weigh the sure card</source>
      <translation>زِن الورقة المضمونة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>A discard that melds two of your loose cards does for certain what most draws won't, so pick it up. One that only lengthens a meld in your hand gets rid of nothing, and costs you the draw.</source>
      <translation>الورقة المرمية التي تجمع ورقتين من أوراقك المفردة تضمن لك ما لا يعطيه السحب غالبًا، فالتقطها. أما التي تُطيل مجموعة في يدك فحسب فلا تخلّصك من شيء، وتضيّع عليك السحب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Treasure the joker</source>
      <translation>حافظ على الجوكر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>A joker completes any pair. If you hold the card that one stands for on the table, keep it, and swap it in once you are down. Don't spend a joker where it takes no other card out of your hand, unless the round is about to end.</source>
      <translation>الجوكر يُكمل أي زوج. إن كانت معك الورقة التي ينوب عنها جوكر في الأرض فاحتفظ بها، وبدّلها به بعد نزولك. ولا تصرف جوكرًا حيث لا يُخرج ورقة أخرى من يدك، إلا إذا أوشكت الجولة أن تنتهي.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Go down in time</source>
      <translation>انزل في الوقت</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>A seat that is caught before it is down pays the whole penalty, whatever it holds. Once you are down you pay only for the cards left. So go down when an opponent has few cards, when a Hand is far off, or when you have a lead to protect.</source>
      <translation>من تنتهي الجولة قبل نزوله يدفع الغرامة كاملة مهما كان في يده. وبعد النزول لا تدفع إلا عمّا بقي معك. فانزل إذا قلّت أوراق خصم، أو كان الهاند بعيدًا، أو كان لك تقدّم تحميه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Shed points late</source>
      <translation>خفّف نقاطك في الآخر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>When you are down and somebody is about to go out, every card in your hand counts against you. Lay your melds, and throw high cards before low ones. Early in the round, a good pair matters more than its points.</source>
      <translation>إذا نزلتَ وأوشك أحد أن يُنهي، حُسبت عليك كل ورقة في يدك. أنزل مجموعاتك، وارمِ الكبير قبل الصغير. أما في أول الجولة فالزوج الجيد أهم من نقاطه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Wait for a Hand</source>
      <translation>انتظر الهاند</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Laying all your cards at once doubles the score. Wait for that while most of them are in melds and nobody is nearly out, and wait longer when you are far behind. If you are caught waiting, you pay the whole penalty.</source>
      <translation>إنزال أوراقك كلها دفعة واحدة يضاعف النقاط. انتظر ذلك ما دام أكثرها في مجموعات ولم يقترب أحد من الإنهاء، واصبر أكثر إن كنت متأخرًا كثيرًا. فإن أنهى غيرك وأنت تنتظر دفعتَ الغرامة كاملة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Give them no room</source>
      <translation>لا تفتح لهم مكانًا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Each meld that you lay gives opponents a place for their last cards. A meld in your hand takes you out just as fast, so keep it there while its points are a small risk.</source>
      <translation>كل مجموعة تُنزلها تفتح للخصوم مكانًا لآخر أوراقهم. والمجموعة في يدك تُنهي بها بالسرعة نفسها، فأبقِها معك ما دام خطر نقاطها قليلًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Don't feed the next seat</source>
      <translation>لا تُطعم من بعدك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Only the next seat can pick up your discard. A card that it has thrown or let go by is fairly safe, and so are that card's neighbours. Take most care when it holds three or four cards, since one pickup may take it out.</source>
      <translation>لا يلتقط ما ترميه إلا من يليك. الورقة التي رماها أو تركها آمنة إلى حد بعيد، وكذلك جاراتها. واحذر أكثر إذا كان معه ثلاث أوراق أو أربع، فقد يُنهي بالتقاطة واحدة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Starve the seat that asks</source>
      <translation>جوّع طالب الكونكان</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>A seat that asks for konkan needs ten cards of one suit, and may pick up any discard. Its pickups show you the suit. Hold those cards back, and go out as fast as you can: a konkan in the last round beats any lead.</source>
      <translation>طالب الكونكان يحتاج عشر أوراق من نوع واحد، وله أن يلتقط أي ورقة مرمية، وما يلتقطه يكشف لك النوع. احبس تلك الأوراق، وأنهِ بأسرع ما تستطيع: فالكونكان في الجولة الأخيرة يغلب أي تقدّم.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Leave your partner a place</source>
      <translation>افتح لشريكك مكانًا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Your side wins the round whichever of you goes out. When your partner has fewer cards than the opponents, lay all the melds that you can, since each open end is a way out. When an opponent has fewer, the same melds help the wrong side.</source>
      <translation>يفوز فريقك بالجولة أيًّا كان المُنهي منكما. إذا كانت أوراق شريكك أقل من أوراق الخصوم فأنزل كل ما تستطيع، فكل طرف مفتوح طريق للإنهاء. وإن كانت أوراق خصم أقل نفعت المجموعاتُ نفسها الفريقَ الآخر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Play for the match</source>
      <translation>العب للمباراة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Look at the totals before you choose. When a small win would still lose the match, hold on for a big one. Ask for konkan only when nothing else can win, since a seat that asks may lay nothing else.</source>
      <translation>انظر إلى المجاميع قبل أن تختار. إن كان الفوز الصغير لا ينقذ المباراة فاصبر لفوز كبير. ولا تطلب الكونكان إلا حين لا ينفع غيره، فطالبه لا يُنزل شيئًا سواه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Lay your konkan.</source>
      <translation>أنزل الكونكان.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Lay all your cards at once for a Hand, which doubles the score.</source>
      <translation>أنزل أوراقك كلها دفعة واحدة، فهذا هاند يضاعف النقاط.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>You can go out now.</source>
      <translation>تستطيع الإنهاء الآن.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>every other card melds or fits the table, so discard {card}</source>
      <translation>كل ما سواها في مجموعة أو يُركَّب على الأرض، فارمِ {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Discard {card}, the one card that you can spare.</source>
      <translation>ارمِ {card}، فلا غنى لك عن غير ذلك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Draw, since {top} brings your konkan no nearer.</source>
      <translation>اسحب، فلن تقترب من الكونكان بالتقاط {top}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Draw, since you can't lay {top} now.</source>
      <translation>اسحب، فلا تستطيع إنزال {top} الآن.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>No simple rule decides: drawing works out better than picking up.</source>
      <translation>لا قاعدة بسيطة هنا: السحب أفضل من الالتقاط.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>No simple rule decides: picking up works out better than drawing.</source>
      <translation>لا قاعدة بسيطة هنا: الالتقاط أفضل من السحب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>No simple rule decides: discarding {card} works out better than {kept}.</source>
      <translation>لا قاعدة بسيطة هنا: رمي {card} أفضل من رمي {kept}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>No simple rule decides: laying more works out better.</source>
      <translation>لا قاعدة بسيطة هنا: الأفضل أن تُنزل أكثر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>No simple rule decides: laying less works out better.</source>
      <translation>لا قاعدة بسيطة هنا: الأفضل أن تُنزل أقل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>No simple rule decides: this way of laying works out better.</source>
      <translation>لا قاعدة بسيطة هنا: الإنزال هكذا أفضل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>a konkan is your best hope, and a draw does most for it</source>
      <translation>الكونكان أفضل أمل لك، والسحب أنفع له</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>a konkan is your best hope, and with {card} yours lacks {n} cards</source>
      <translation>
        <numerusform>الكونكان أفضل أمل لك، ومع {card} تنقصه {n} ورقة</numerusform>
        <numerusform>الكونكان أفضل أمل لك، ومع {card} تنقصه ورقة واحدة</numerusform>
        <numerusform>الكونكان أفضل أمل لك، ومع {card} تنقصه ورقتان</numerusform>
        <numerusform>الكونكان أفضل أمل لك، ومع {card} تنقصه {n} أوراق</numerusform>
        <numerusform>الكونكان أفضل أمل لك، ومع {card} تنقصه {n} ورقة</numerusform>
        <numerusform>الكونكان أفضل أمل لك، ومع {card} تنقصه {n} ورقة</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>a konkan is your best hope, so discard {card}, and yours lacks {n} cards</source>
      <translation>
        <numerusform>الكونكان أفضل أمل لك، فارمِ {card} وتنقصه بعدها {n} ورقة</numerusform>
        <numerusform>الكونكان أفضل أمل لك، فارمِ {card} وتنقصه بعدها ورقة واحدة</numerusform>
        <numerusform>الكونكان أفضل أمل لك، فارمِ {card} وتنقصه بعدها ورقتان</numerusform>
        <numerusform>الكونكان أفضل أمل لك، فارمِ {card} وتنقصه بعدها {n} أوراق</numerusform>
        <numerusform>الكونكان أفضل أمل لك، فارمِ {card} وتنقصه بعدها {n} ورقة</numerusform>
        <numerusform>الكونكان أفضل أمل لك، فارمِ {card} وتنقصه بعدها {n} ورقة</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>pick up {top}, and you go out at once</source>
      <translation>التقط {top} فتُنهي فورًا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>win one from the table, and you can go out at once</source>
      <translation>اكسب جوكرًا من الأرض فتستطيع الإنهاء فورًا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>lay off {card}, and you can go out at once</source>
      <translation>ركّب {card} فتستطيع الإنهاء فورًا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>you can go out now, and waiting risks the round</source>
      <translation>تستطيع الإنهاء الآن، وفي الانتظار مخاطرة بالجولة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>going out now would gain too little, so play on for more</source>
      <translation>الإنهاء الآن مكسبه قليل، فتابع طلبًا للمزيد</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>you could go out now, but a Hand is near and doubles the score</source>
      <translation>تستطيع الإنهاء الآن، لكن الهاند قريب ويضاعف النقاط</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>it would go out with {kept}</source>
      <translation>لو رميتَ {kept} لأنهى الجولة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>asking for konkan would rule out every likelier way of winning it</source>
      <translation>طلب الكونكان يسدّ عليك طرقًا أقرب إلى الفوز بها</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>it has picked up {shown}, so keep {kept} and discard {card}</source>
      <translation>لقد التقط {shown}، فاحبس {kept} وارمِ {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>its konkan is likelier to need {kept} than {card}</source>
      <translation>حاجته إلى {kept} أرجح من حاجته إلى {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>it can stand for any card, so discard {card} instead</source>
      <translation>إنه ينوب عن أي ورقة، فارمِ {card} بدلًا منه</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>{kept} frees a joker on the table, so keep it and discard {card}</source>
      <translation>احتفظ بـ{kept} لتبديل جوكر في الأرض، وارمِ {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>{kept} is part of a meld in your hand, so discard {card}</source>
      <translation>في يدك مجموعة فيها {kept}، فارمِ {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>{kept} is part of a meld with a joker, so discard {card}</source>
      <translation>تدخل {kept} في مجموعة مع جوكر، فارمِ {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>keep {kept} and discard {card}, and more live cards take you down, {ours} against {theirs}</source>
      <translation>احتفظ بـ{kept} وارمِ {card}، فتزيد الأوراق الحية التي تنزل بها: {ours} بدل {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>{kept} fits a meld there, so keep it and discard {card}</source>
      <translation>تستطيع تركيب {kept} على مجموعة فيها، فارمِ {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>{card} pairs with nothing you hold, while {kept} pairs with {mate}</source>
      <translation>لا قرين في يدك لـ{card}، أما {kept} فمع {mate} زوج</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>{card} pairs with nothing you hold, while {kept} makes a meld</source>
      <translation>لا قرين لـ{card} في يدك، أما {kept} فتدخل في مجموعة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>jokers aside, no unseen card melds {card} with its pair, so keep {kept}</source>
      <translation>لم يبقَ غير الجوكر ما يُكمل زوج {card}، فأبقِ {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>keep {kept} and discard {card}, and more live cards meld your hand, {ours} against {theirs}</source>
      <translation>أبقِ {kept} وارمِ {card}، فتزيد الأوراق الحية التي تنفعك: {ours} بدل {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>you hold {card} twice and no meld takes both, so it goes before {kept}</source>
      <translation>معك نسختان من {card} ولا تجتمعان في مجموعة، فارمِ إحداهما قبل {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>{kept} is one card away from a run there, so discard {card}</source>
      <translation>تفصل {kept} ورقةٌ واحدة عن متسلسلة على الأرض، فارمِ {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>you need {needed} points, so keep {kept} and discard {card}, which counts less</source>
      <translation>نقاط النزول {needed}، فاحتفظ بـ{kept} وارمِ الأقل قيمة: {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>fewer live cards pair with {card} than with {kept}, {theirs} against {ours}</source>
      <translation>الأوراق الحية التي تقترن بـ{card} أقل من التي تقترن بـ{kept}: {theirs} مقابل {ours}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>if you are caught, {card} costs {ours} and {kept} only {theirs}</source>
      <translation>إن أنهى غيرك حُسب عليك {ours} عن {card}، و{theirs} فقط عن {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>it has already let {card} go, so that is safer than {kept}</source>
      <translation>سبق أن ترك {card}، فهذه الرمية آمن من رمي {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>it threw away {shown}, so {card} is safer than {kept}</source>
      <translation>لقد رمى {shown}، فرمي {card} آمن من رمي {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>it is likelier to pick up {kept}, so discard {card}</source>
      <translation>التقاطه {kept} أرجح، فارمِ {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/drawbacks.py" />
      <source>fewer live cards help you</source>
      <translation>تقلّ الأوراق الحية التي تنفعك</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/drawbacks.py" />
      <source>you risk {n} points</source>
      <translation>
        <numerusform>تخاطر بـ{n} نقطة</numerusform>
        <numerusform>تخاطر بنقطة واحدة</numerusform>
        <numerusform>تخاطر بنقطتين</numerusform>
        <numerusform>تخاطر بـ{n} نقاط</numerusform>
        <numerusform>تخاطر بـ{n} نقطة</numerusform>
        <numerusform>تخاطر بـ{n} نقطة</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/drawbacks.py" />
      <source>{principle}: {clause}, though {drawback}.</source>
      <translation>{principle}: {clause}، ولكن {drawback}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine, though {card} is a safer discard than {kept}.</source>
      <translation>كلاهما جيد، لكن رمي {card} أسلم من رمي {kept}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine: discard {card} or {kept}, since neither makes a pair.</source>
      <translation>كلاهما جيد: ارمِ {card} أو {kept}، فلا قرين لأيٍّ منهما.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine: discard {card} or {kept}, since about as many live cards then help you, {ours} and {theirs}.</source>
      <translation>كلاهما جيد: ارمِ {card} أو {kept}، فعدد الأوراق الحية التي تنفعك بعدهما متقارب: {ours} و{theirs}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine: discarding {card} is safer, and discarding {kept} leaves more live cards that help you.</source>
      <translation>كلاهما جيد: رمي {card} أسلم، ورمي {kept} يُبقي أوراقًا حية أكثر تنفعك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine: discarding {card} sheds more points, and discarding {kept} leaves more live cards that help you.</source>
      <translation>كلاهما جيد: رمي {card} يخفّف عنك نقاطًا أكثر، ورمي {kept} يُبقي أوراقًا حية أكثر تنفعك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine: discard {card} or {kept}.</source>
      <translation>كلاهما جيد: ارمِ {card} أو {kept}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine: going down risks fewer points, and waiting keeps the chance of a Hand.</source>
      <translation>كلاهما جيد: النزول يقلّل النقاط التي تخاطر بها، والانتظار يُبقي فرصة الهاند.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine: laying more risks fewer points, and laying less leaves the others less room to lay off.</source>
      <translation>كلاهما جيد: إن أنزلت أكثر خاطرت بنقاط أقل، وإن أنزلت أقل ضاق على غيرك مجال التركيب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine: how much you lay now makes little difference.</source>
      <translation>كلاهما جيد: مقدار ما تُنزله الآن لا يغيّر كثيرًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine: {top} melds no more of your own cards, so picking it up gains little.</source>
      <translation>كلاهما جيد: لا تكتمل بـ{top} أوراق أخرى من يدك، فالالتقاط لا يفيدك كثيرًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine: picking up is about as good as drawing.</source>
      <translation>كلاهما جيد: الالتقاط والسحب متقاربان.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>pick up {top}, since the same play wins one from the table</source>
      <translation>التقط {top}، ففي اللعبة نفسها تكسب جوكرًا من الأرض</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>put {card} in the place of the one on the table</source>
      <translation>ضع {card} مكان الجوكر الذي في الأرض</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>complete the set on the table with real cards, and its joker is yours</source>
      <translation>أكمل المتشابهة التي في الأرض بأوراق أصلية، وجوكرها لك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>draw, since picking up would spend a joker that can complete any pair</source>
      <translation>اسحب، فالالتقاط يستهلك جوكرًا يُكمل أي زوج</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>keep it in hand, where it can complete any pair</source>
      <translation>أبقِه في يدك، فهو يُكمل أي زوج</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>if you are caught, your cards then cost {ours}, not {theirs}</source>
      <translation>إن أنهى غيرك حُسب عليك {ours} بدل {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>pick up {top}, and if you are caught your cards cost {ours}, not {theirs}</source>
      <translation>التقط {top}، فإن أنهى غيرك حُسب عليك {ours} بدل {theirs}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>an opponent has only {n} cards left, and yours then cost {ours}, not {theirs}</source>
      <translation>
        <numerusform>مع أحد الخصوم {n} ورقة فقط، وبنزولك يُحسب عليك {ours} بدل {theirs}</numerusform>
        <numerusform>مع أحد الخصوم ورقة واحدة فقط، وبنزولك يُحسب عليك {ours} بدل {theirs}</numerusform>
        <numerusform>مع أحد الخصوم ورقتان فقط، وبنزولك يُحسب عليك {ours} بدل {theirs}</numerusform>
        <numerusform>مع أحد الخصوم {n} أوراق فقط، وبنزولك يُحسب عليك {ours} بدل {theirs}</numerusform>
        <numerusform>مع أحد الخصوم {n} ورقة فقط، وبنزولك يُحسب عليك {ours} بدل {theirs}</numerusform>
        <numerusform>مع أحد الخصوم {n} ورقة فقط، وبنزولك يُحسب عليك {ours} بدل {theirs}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>pick up {card} and meld it, and being caught costs you {ours}, not {theirs}</source>
      <translation>التقط {card} وأنزل المجموعة، فإن أنهى غيرك حُسب عليك {ours} بدل {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>lay off {card}, and being caught costs you {ours}, not {theirs}</source>
      <translation>ركّب {card}، فإن أنهى غيرك حُسب عليك {ours} بدل {theirs}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>lay {n} cards, {card} among them, and being caught costs you {ours}, not {theirs}</source>
      <translation>
        <numerusform>تنزل من يدك {n} ورقة بينها {card}، فإن أنهى غيرك حُسب عليك {ours} بدل {theirs}</numerusform>
        <numerusform>تنزل من يدك ورقة واحدة بينها {card}، فإن أنهى غيرك حُسب عليك {ours} بدل {theirs}</numerusform>
        <numerusform>تنزل من يدك ورقتان بينها {card}، فإن أنهى غيرك حُسب عليك {ours} بدل {theirs}</numerusform>
        <numerusform>تنزل من يدك {n} أوراق بينها {card}، فإن أنهى غيرك حُسب عليك {ours} بدل {theirs}</numerusform>
        <numerusform>تنزل من يدك {n} ورقة بينها {card}، فإن أنهى غيرك حُسب عليك {ours} بدل {theirs}</numerusform>
        <numerusform>تنزل من يدك {n} ورقة بينها {card}، فإن أنهى غيرك حُسب عليك {ours} بدل {theirs}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>race the seat that asks, and lay more now, {card} included</source>
      <translation>سابق طالب الكونكان، وأنزل المزيد الآن، ومنه {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>race the seat that asks, and pick up {top} to meld it</source>
      <translation>سابق طالب الكونكان، والتقط {top} وأنزل المجموعة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>pick up {top}, and what you lay makes room for {cards}</source>
      <translation>التقط {top}، فما تُنزله يفتح مكانًا لـ{cards}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>your partner has {n} cards left, and this makes room for {cards}</source>
      <translation>
        <numerusform>مع شريكك {n} ورقة، وهذا يفتح مكانًا لـ{cards}</numerusform>
        <numerusform>مع شريكك ورقة واحدة، وهذا يفتح مكانًا لـ{cards}</numerusform>
        <numerusform>مع شريكك ورقتان، وهذا يفتح مكانًا لـ{cards}</numerusform>
        <numerusform>مع شريكك {n} أوراق، وهذا يفتح مكانًا لـ{cards}</numerusform>
        <numerusform>مع شريكك {n} ورقة، وهذا يفتح مكانًا لـ{cards}</numerusform>
        <numerusform>مع شريكك {n} ورقة، وهذا يفتح مكانًا لـ{cards}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>draw, since what you would lay lets opponents lay off {cards}</source>
      <translation>اسحب، فما ستُنزله يتيح للخصوم تركيب {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>laid the other way, your cards let opponents lay off {cards}</source>
      <translation>الإنزال بالطريقة الأخرى يتيح للخصوم تركيب {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>hold back {card}, or opponents could lay off {cards}</source>
      <translation>أبقِ {card} معك، وإلا أمكن الخصومَ تركيبُ {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>keep the meld with {card} in hand, or opponents could lay off {cards}</source>
      <translation>أبقِ مجموعة {card} في يدك، وإلا أمكن الخصومَ تركيبُ {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>pick up {top}, which melds loose cards at once, as only {ours} of {unseen} unseen cards would</source>
      <translation>التقط {top} فتدخل أوراق مفردة في مجموعة فورًا، ولا يفعل ذلك من السحب إلا {ours} من {unseen}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>{top} melds no more of your own cards, so draw</source>
      <translation>التقاط {top} لا يُدخل ورقة أخرى من أوراقك في مجموعة، فاسحب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>keep three cards in hand, since with fewer you could never pick up a discard</source>
      <translation>أبقِ ثلاث أوراق في يدك، فبأقل منها لن تستطيع الالتقاط</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>with {melded} cards ready it is worth the risk, though an opponent has only {n} cards</source>
      <translation>
        <numerusform>الجاهز من أوراقك {melded} فالمخاطرة تستحق، وإن كان مع أحد الخصوم {n} ورقة فقط</numerusform>
        <numerusform>الجاهز من أوراقك {melded} فالمخاطرة تستحق، وإن كان مع أحد الخصوم ورقة واحدة فقط</numerusform>
        <numerusform>الجاهز من أوراقك {melded} فالمخاطرة تستحق، وإن كان مع أحد الخصوم ورقتان فقط</numerusform>
        <numerusform>الجاهز من أوراقك {melded} فالمخاطرة تستحق، وإن كان مع أحد الخصوم {n} أوراق فقط</numerusform>
        <numerusform>الجاهز من أوراقك {melded} فالمخاطرة تستحق، وإن كان مع أحد الخصوم {n} ورقة فقط</numerusform>
        <numerusform>الجاهز من أوراقك {melded} فالمخاطرة تستحق، وإن كان مع أحد الخصوم {n} ورقة فقط</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>{melded} of your cards are ready and nobody is nearly out, so don't go down yet, though you risk {risk}</source>
      <translation>الجاهز من أوراقك {melded} ولم يقترب أحد من الإنهاء، فلا تنزل بعد، وإن كنت تخاطر بـ{risk}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>you trail by {behind}, so hold your cards for a big win, though being caught costs {ours}, not {theirs}</source>
      <translation>أنت متأخر بـ{behind}، فأمسك أوراقك لفوز كبير، وإن حُسب عليك {ours} بدل {theirs} لو أنهى غيرك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>shedding points can't save it, so keep your melds hidden until you go out</source>
      <translation>تخفيف النقاط لن ينقذك، فأخفِ مجموعاتك حتى تُنهي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>shedding points can't save it, so draw, and keep your melds hidden</source>
      <translation>تخفيف النقاط لن ينقذك، فاسحب وأخفِ مجموعاتك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/waiting.py" />
      <source>race the seat that asks by discarding {card}, which leaves more ways out, {ours} against {theirs}</source>
      <translation>سابق طالب الكونكان برمي {card}، فتزيد الأوراق الحية التي تُنهي بها: {ours} بدل {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/waiting.py" />
      <source>discard {card} and keep {kept}, and more live cards take you out, {ours} against {theirs}</source>
      <translation>ارمِ {card} واحتفظ بـ{kept}، فتزيد الأوراق الحية التي تُنهي بها: {ours} بدل {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/waiting.py" />
      <source>pick up {top}, and more live cards take you out, {ours} against {theirs}</source>
      <translation>التقط {top}، فتزيد الأوراق الحية التي تُنهي بها: {ours} بدل {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/waiting.py" />
      <source>with this play, discarding {card}, more live cards take you out, {ours} against {theirs}</source>
      <translation>بهذه اللعبة ورمي {card} تزيد الأوراق الحية التي تُنهي بها: {ours} بدل {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/waiting.py" />
      <source>lay more, and more live cards take you out, {ours} against {theirs}</source>
      <translation>أنزل أكثر، فتزيد الأوراق الحية التي تُنهي بها: {ours} بدل {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/waiting.py" />
      <source>lay less, and more live cards take you out, {ours} against {theirs}</source>
      <translation>أنزل أقل، فتزيد الأوراق الحية التي تُنهي بها: {ours} بدل {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/waiting.py" />
      <source>laid this way, your hand has more live ways out, {ours} against {theirs}</source>
      <translation>بالإنزال هكذا تزيد الأوراق الحية التي تُنهي بها: {ours} بدل {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/waiting.py" />
      <source>discard {card} and keep {kept}, and more live cards make it, {ours} against {theirs}</source>
      <translation>ارمِ {card} واحتفظ بـ{kept}، فتزيد الأوراق الحية التي تُكمله: {ours} بدل {theirs}</translation>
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
      <source>Whoever goes over {limit} points loses the match.</source>
      <translation>من يتجاوز {limit} يخسر المباراة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/course.py" />
      <source>The lower total after three rounds wins the match.</source>
      <translation>ثلاث جولات، ويفوز صاحب المجموع الأقل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/course.py" />
      <source>Points a round</source>
      <translation>نقاط الجولة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/course.py" />
      <source>Fewer are better</source>
      <translation>الأقل أفضل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>A Hand</source>
      <translation>هاند</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Lay all fourteen cards in one turn.</source>
      <translation>أنزِل الأوراق الأربع عشرة في دور واحد.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>A konkan</source>
      <translation>كونكان</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Lay a run of ten or eleven and a set, all at once.</source>
      <translation>أنزِل متسلسلة من عشر أو إحدى عشرة ومعها متشابهة، دفعة واحدة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>As good as your word</source>
      <translation>قول وفعل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Ask for konkan, and make it.</source>
      <translation>اطلب كونكان، وأنزِله.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Clean hands</source>
      <translation>هاند نظيف</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Make a Hand without a joker.</source>
      <translation>أنزِل هاند بلا جوكر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>One colour</source>
      <translation>هاند لون</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Make a Hand that is all red or all black.</source>
      <translation>أنزِل هاند كله أحمر أو كله أسود.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Fair exchange</source>
      <translation>مقايضة رابحة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Win a joker from a meld on the table.</source>
      <translation>بدّل جوكرًا من مجموعة على الأرض.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Joker hunter</source>
      <translation>صياد الجواكر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Win two jokers from the table in one round.</source>
      <translation>بدّل جوكرين من الأرض في جولة واحدة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>With a flourish</source>
      <translation>مسك الختام</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Go out with a joker as your last discard.</source>
      <translation>أنهِ الجولة برمي جوكر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Grand entrance</source>
      <translation>نزول ثقيل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Go down with 100 points or more.</source>
      <translation>انزل بـ100 نقطة أو أكثر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Before the tea cools</source>
      <translation>قبل أن يبرد الشاي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Go out within five turns.</source>
      <translation>أنهِ الجولة في خمسة أدوار أو أقل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Caught napping</source>
      <translation>على غفلة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Go out before any opponent is down.</source>
      <translation>أنهِ الجولة قبل أن ينزل أي خصم.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>A place for everything</source>
      <translation>لكل ورقة مكان</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Lay off on four melds in one turn.</source>
      <translation>ركّب على أربع مجموعات في دور واحد.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>A turn</source>
      <translation>الدور</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>You win a round by being the first to get rid of all your cards. Yet each turn begins with one more. The face-down pile is the stock: click it, or press D, to draw.</source>
      <translation>يكسب الجولة من يتخلّص من أوراقه أولًا، ومع ذلك يبدأ كل دور بورقة زائدة. الأوراق المقلوبة هي كومة السحب: انقر عليها، أو اضغط D، لتسحب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Begin by drawing from the stock.</source>
      <translation>ابدأ بسحب ورقة من كومة السحب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>A turn ends when you throw one card away, face up: that is a discard. Move any card from your hand to “Discard here”.</source>
      <translation>ينتهي دورك حين ترمي ورقة مكشوفة. انقل أي ورقة من يدك إلى «ارمِ هنا».</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Now discard one card.</source>
      <translation>والآن ارمِ ورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Draw one, discard one. Turn by turn, you gather cards that go together.</source>
      <translation>تسحب ورقة وترمي ورقة. ودورًا بعد دور تجمع أوراقًا متوافقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Runs</source>
      <translation>المتسلسلات</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Three or more cards in a row, in one suit, are a run. You have just drawn {card}, which makes one, under the bracket. Keep it: discard any other card.</source>
      <translation>ثلاث أوراق متتالية أو أكثر من نوع واحد هي متسلسلة. سحبتَ {card} فاكتملت لك واحدة، وهي تحت القوس. احتفظ بها، وارمِ أي ورقة غيرها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>That card is in your run. Discard another.</source>
      <translation>هذه من متسلسلتك. ارمِ غيرها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>An ace goes before the two or after the king, but not between them: king, ace, two is no run.</source>
      <translation>يأتي الآس قبل الاثنين أو بعد الشايب، لا بينهما: شايب وآس واثنان ليست متسلسلة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Three or four cards of one rank are a set, but no suit may come twice. There are two packs, and you hold four eights. Discard the one that is too many.</source>
      <translation>ثلاث أوراق أو أربع من رتبة واحدة هي متشابهة، بشرط ألا يتكرر النوع. نلعب برزمتين، ومعك أربع ثمانيات. ارمِ الزائدة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Look at the suits of your eights: you hold {card} twice.</source>
      <translation>انظر إلى أنواع ثمانياتك: معك {card} مرتين.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Runs and sets are both called melds. Melds are how you get rid of your cards.</source>
      <translation>المتسلسلات والمتشابهات كلها مجموعات، وبها تتخلّص من أوراقك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>The ace was worth 11. A meld is worth the sum of its cards: three kings make 30. An ace below the two counts {low_ace}.</source>
      <translation>كان الآس بـ11. قيمة المجموعة مجموع أوراقها: ثلاثة شياب بـ30. والآس قبل الاثنين يُحسب {low_ace}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>What cards are worth</source>
      <translation>قيمة الأوراق</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>A card is worth its number in points. A jack, queen or king is worth 10, and an ace 11. Points left in your hand count against you, so discard your dearest card that is in no meld.</source>
      <translation>قيمة الورقة رقمها. الولد والبنت والشايب بـ10، والآس بـ11. ما يبقى في يدك يُسجَّل عليك، فارمِ أغلى ورقة ليست في مجموعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>You hold a dearer card: {card} is worth 11.</source>
      <translation>معك أغلى منها: {card} بـ11.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>To go down is to lay your first melds on the table. Together they must be worth {opening} points, and yours are worth {value}. Press Lay down, or move them to “New meld”. Then discard.</source>
      <translation>النزول أن تضع أولى مجموعاتك على الأرض. يلزم أن تبلغ معًا {opening}، ومعك {value}. اضغط «انزل»، أو انقلها إلى «مجموعة جديدة». ثم ارمِ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>To go down is to lay your first melds on the table. They must be worth {opening} points together, and one must be a run. Yours are worth {value}. Press Lay down, or move them to “New meld”. Then discard.</source>
      <translation>النزول أن تضع أولى مجموعاتك على الأرض. يلزم أن تبلغ معًا {opening} وبينها متسلسلة، ومعك {value}. اضغط «انزل»، أو انقلها إلى «مجموعة جديدة». ثم ارمِ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>You are down, and may now lay any meld. Whoever goes down after you must beat your {value} points.</source>
      <translation>نزلتَ، ولك الآن أن تُنزل أي مجموعة. ومن ينزل بعدك عليه أن يتجاوز نزولك: {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>You are down. From now on you may lay any meld, whatever it is worth.</source>
      <translation>نزلتَ. من الآن لك أن تُنزل أي مجموعة مهما كانت قيمتها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Going down</source>
      <translation>النزول</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Not yet: lay your melds down before you discard.</source>
      <translation>ليس بعد: أنزِل مجموعاتك قبل أن ترمي.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Picking up</source>
      <translation>الالتقاط</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Instead of drawing, you may pick up the top discard, but only to lay it at once in a new meld. Here {card} completes your run, and lets you go down. Choose the melds shown beside it, or move it to “New meld”. Then discard.</source>
      <translation>بدل السحب لك أن تلتقط آخر ورقة مرمية، بشرط أن تُنزلها فورًا في مجموعة جديدة. هنا تُكمل {card} متسلسلتك فتنزل. اختر المجموعات الظاهرة بجانبها، أو انقلها إلى «مجموعة جديدة». ثم ارمِ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>You need {card}. Pick it up instead.</source>
      <translation>تلزمك {card}. التقطها بدل السحب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>The next player can do the same with your discard, so choose it with care.</source>
      <translation>من يليك يستطيع أن يفعل هذا بما ترميه، فانتبه لرميتك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Laying off</source>
      <translation>التركيب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Once down, you may add cards to anybody's melds: that is laying off. Move {first} and {second} onto the runs that they fit. Then discard.</source>
      <translation>بعد النزول لك أن تزيد على مجموعات أي لاعب: هذا هو التركيب. ركّب {first} ثم {second} كلًّا على متسلسلتها، ثم ارمِ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Before you discard, move {card} onto the run that it fits.</source>
      <translation>قبل أن ترمي، ركّب {card} على متسلسلتها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Cards left in your hand count against you, so lay off whatever fits.</source>
      <translation>ما يبقى في يدك يُحسب عليك، فركّب كل ما يمكن تركيبه.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Well done. A set gives up its joker only when all four suits are there. A joker left in your hand costs {points} points.</source>
      <translation>أحسنت. لا تترك المتشابهة جوكرها إلا إذا اكتملت أنواعها الأربعة. والجوكر الباقي في يدك يُسجَّل عليك {points}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Well done. A meld holds only one joker, and a set gives it up only when all four suits are there. A joker left in your hand costs {points} points.</source>
      <translation>أحسنت. في المجموعة جوكر واحد فقط، ولا تتركه المتشابهة إلا إذا اكتملت أنواعها الأربعة. والجوكر الباقي في يدك يُسجَّل عليك {points}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Jokers</source>
      <translation>الجوكر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>A joker stands for any card, and shows which. Put {card} on it to take it. Meld it with your two nines, or keep it. Then discard.</source>
      <translation>ينوب الجوكر عن أي ورقة، ويظهر عليه أيّها. ضع {card} مكانه لتأخذه. أنزِله مع تسعتيك أو احتفظ به، ثم ارمِ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>A joker is worth having. First put {card} on it.</source>
      <translation>الجوكر لا يُفوَّت. ضع {card} مكانه أولًا.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>After {n} rounds, the lowest total wins the match.</source>
      <translation>
        <numerusform>يفوز صاحب المجموع الأقل.</numerusform>
        <numerusform>بعد جولة واحدة يفوز صاحب المجموع الأقل.</numerusform>
        <numerusform>بعد جولتين يفوز صاحب المجموع الأقل.</numerusform>
        <numerusform>بعد {n} جولات يفوز صاحب المجموع الأقل.</numerusform>
        <numerusform>بعد {n} جولة يفوز صاحب المجموع الأقل.</numerusform>
        <numerusform>بعد {n} جولة يفوز صاحب المجموع الأقل.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Go over {limit} in all, and you are out of the match.</source>
      <translation>إن تجاوز مجموعك {limit} خرجتَ من المباراة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>You score {bonus}. Your opponent scores the 32 points left in their hand. Anybody who is not down scores {penalty}. {match}</source>
      <translation>يُسجَّل لك {bonus}، وعلى خصمك 32 هي ما بقي في يده. ومن لم ينزل يُسجَّل عليه {penalty}. {match}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Going out, and the score</source>
      <translation>الإنهاء والحساب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>To discard your last card is to go out, which ends the round. Lay your three nines, and go out. Then the points are counted: fewer is better.</source>
      <translation>إذا رميتَ آخر ورقة أنهيتَ الجولة. أنزِل تسعاتك الثلاث وأنهِها. بعدها تُحسب النقاط، والأقل أفضل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>You can go out now. Lay your three nines first.</source>
      <translation>تستطيع الإنهاء الآن. أنزِل تسعاتك الثلاث أولًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Partners</source>
      <translation>شراكة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Your partner sits opposite, and shares your score. They have one card left, and your melds may give it a place. Lay them down, and discard.</source>
      <translation>شريكك أمامك، وحسابكما واحد. بقيت معه ورقة قد تركب على مجموعاتك. أنزِلها ثم ارمِ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Your partner went out on your run. Your side wins, and your own cards cost nothing.</source>
      <translation>أنهى شريكك الجولة على متسلسلتك. فاز فريقك، ولا تُحسب أوراقك عليك.</translation>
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
      <source>Konkan</source>
      <comment>the winning hand</comment>
      <translation>الكونكان</translation>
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
      <source>A Hand! Wait for one only while nobody is close to going out: being caught is dear.</source>
      <translation>هاند! لا تنتظره إلا إذا كان الجميع بعيدين عن الإنهاء، فعدم النزول ثمنه غالٍ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>A Hand! It doubles again if it is all one colour or ends on a joker, and twice more if it is all one suit. Wait for one only while nobody is close to going out.</source>
      <translation>هاند! يتضاعف ثانيةً إن كان لونًا واحدًا أو خُتم بجوكر، ومرتين إن كان نوعًا واحدًا. لا تنتظره إلا والجميع بعيدون عن الإنهاء.</translation>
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
      <source>Don't miss it! Pick up the top discard, and lay all fourteen cards.</source>
      <translation>لا تفوّته! التقط آخر ورقة مرمية، وأنزِل الأوراق الأربع عشرة كلها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>Konkan! In the last round it wins the whole match, whatever the score.</source>
      <translation>كونكان! في الجولة الأخيرة تفوز به بالمباراة كلها، مهما كانت النقاط.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>Konkan! Each of the others scores {points}, even if they are down.</source>
      <translation>كونكان! يُسجَّل على كل خصم {points} ولو كان نازلًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>A konkan is a run of ten or eleven and a set, laid all at once. The top discard completes yours: pick it up, lay everything, then discard.</source>
      <translation>الكونكان متسلسلة من عشر أو إحدى عشرة ومعها متشابهة، تنزل دفعة واحدة. آخر ورقة مرمية تُكمله لك: التقطها وأنزِل كل شيء، ثم ارمِ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>You may ask only in the last round. Everybody sees it, and guards their cards.</source>
      <translation>لا يُطلب إلا في الجولة الأخيرة. يراه الجميع فيحذرون فيما يرمون.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>You may ask in any round. Everybody sees it, and guards their cards.</source>
      <translation>يُطلب في أي جولة. يراه الجميع فيحذرون فيما يرمون.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>Asking for konkan</source>
      <comment>lesson</comment>
      <translation>طلب الكونكان</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>You lack two cards for a konkan, and one is on the pile. Ask for konkan, and you may pick up any discard and keep it, but lay nothing less than a konkan. Press Ask for konkan, then discard {card}.</source>
      <translation>تنقصك ورقتان للكونكان، وإحداهما على الكومة. إن طلبتَ كونكان التقطتَ ما شئت واحتفظتَ به، لكن لا تنزل إلا بكونكان. اضغط «اطلب كونكان»، ثم ارمِ {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>Press Ask for konkan, then discard {card}.</source>
      <translation>اضغط «اطلب كونكان»، ثم ارمِ {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>They threw the very card! Pick it up, lay everything, then discard.</source>
      <translation>رمى الورقة التي تريدها! التقطها وأنزِل كل شيء، ثم ارمِ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/whole_round.py" />
      <source>You begin, with one card extra. Discard one that goes with nothing.</source>
      <translation>أنت تبدأ، ومعك ورقة زائدة. ارمِ ورقة لا تناسب شيئًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/whole_round.py" />
      <source>The top discard makes a meld for you. Pick it up, lay it, and discard.</source>
      <translation>آخر ورقة مرمية تصنع لك مجموعة. التقطها وأنزِلها، ثم ارمِ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/whole_round.py" />
      <source>You can't lay the top discard in a new meld, so draw from the stock.</source>
      <translation>آخر ورقة مرمية لا تُنزلك مجموعة جديدة، فاسحب من الكومة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/whole_round.py" />
      <source>You have enough to go down. Lay your melds, then discard.</source>
      <translation>معك ما يكفي للنزول. أنزِل مجموعاتك، ثم ارمِ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/whole_round.py" />
      <source>You need {opening} points in melds to go down. Keep the cards that go together, and discard one that goes with nothing.</source>
      <translation>يلزمك {opening} من المجموعات لتنزل. احتفظ بالأوراق المتوافقة، وارمِ ورقة لا تناسب شيئًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/whole_round.py" />
      <source>Lay a new meld, or lay off on one that is on the table. Then discard.</source>
      <translation>أنزِل مجموعة جديدة، أو ركّب على مجموعة في الأرض. ثم ارمِ.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/whole_round.py" />
      <source>Nothing fits for now. Discard your dearest card that goes with nothing.</source>
      <translation>لا شيء يركب الآن. ارمِ أغلى ورقة لا تناسب شيئًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/whole_round.py" />
      <source>A whole round</source>
      <translation>جولة كاملة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/whole_round.py" />
      <source>That was a whole round, from the first card to the score. You know the game!</source>
      <translation>لعبتَ جولة كاملة من أول ورقة إلى الحساب. صرتَ تعرف اللعبة!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/game.py" />
      <source>Konkan</source>
      <translation>كونكان</translation>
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
      <source>Out over {limit}</source>
      <translation>يخرج من يتجاوز {limit}</translation>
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
      <source>Go down with 51 points, then empty your hand. All at once is a Hand.</source>
      <translation>انزل بـ51 نقطة ثم تخلّص من أوراقك. وإن أنزلتها كلها دفعة واحدة فهذا هاند.</translation>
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
      <translation>شريكه أنهى: {points}</translation>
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
      <source>First turn the top card of the stock.</source>
      <translation>اكشف أولًا ورقة من كومة السحب.</translation>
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
      <translation>{game}: توزيعة اليوم {number} من {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/daily.py" />
      <source>{result} ({points})</source>
      <translation>{result} ({points})</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/daily.py" />
      <source>{result}, with help</source>
      <translation>{result}، بمساعدة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/daily.py" />
      <source>Won {won} of {count}</source>
      <translation>فزتُ في {won} من {count}</translation>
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
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Off the mark</source>
      <translation>أول الغيث</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Win a deal.</source>
      <translation>فُز بتوزيعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>On a roll</source>
      <translation>فوز وراء فوز</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Win five deals in a row without help.</source>
      <translation>فُز بخمس توزيعات متتالية دون مساعدة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Old hand</source>
      <translation>معلّم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Win a hundred deals.</source>
      <translation>فُز بمئة توزيعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Clean sweep</source>
      <translation>اكتساح</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Win every deal of a match of three or more.</source>
      <translation>فُز بكل توزيعات مباراة من ثلاث أو أكثر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>{won}–{lost}</source>
      <translation>{won} مقابل {lost}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>The comeback</source>
      <translation>قلبتَ الطاولة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Win a match in which you were last at half time.</source>
      <translation>فُز بمباراة كنتَ الأخير في منتصفها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Giant killer</source>
      <translation>قاهر الكبار</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Beat Jaguar in a match, without help.</source>
      <translation>اغلب اليغور في مباراة دون مساعدة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Top of the ladder</source>
      <translation>قمة السُّلَّم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Beat all eight characters.</source>
      <translation>اغلب الشخصيات الثماني كلها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Better than the expert</source>
      <translation>أشطر من الخبير</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Do better than the expert in a daily deal, without help.</source>
      <translation>تفوّق على الخبير في إحدى توزيعات اليوم دون مساعدة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>A perfect day</source>
      <translation>يومك يومك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Win all of a day's deals.</source>
      <translation>فُز بكل توزيعات يوم واحد.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>A regular</source>
      <translation>من روّاد المقهى</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Play the daily deals of seven days in a row.</source>
      <translation>العب توزيعات سبعة أيام متتالية.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/daily.py" />
      <source>The expert is still playing your cards…</source>
      <translation>ما زال الخبير يلعب بأوراقك…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/daily.py" />
      <source>You: {own} · Expert: {expert}</source>
      <translation>أنت: {own} · الخبير: {expert}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/daily.py" />
      <source>Better than the expert! {results}</source>
      <translation>تفوّقتَ على الخبير! {results}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/daily.py" />
      <source>Next daily deal</source>
      <translation>توزيعة اليوم التالية</translation>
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
      <source>{game}: lessons</source>
      <translation>{game}: الدروس</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/lesson.py" />
      <source>Next lesson</source>
      <translation>الدرس التالي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/lesson.py" />
      <source>Click the stock, or press Space, to turn up a card.</source>
      <translation>انقر على كومة السحب، أو اضغط المسافة، لتكشف ورقة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/lesson.py" />
      <source>Watch what the others lay and let go: it tells you what they need.</source>
      <translation>راقب ما يُنزله الآخرون وما يتركونه، تعرف ما يحتاجون.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/lesson.py" />
      <source>You have finished the lessons.</source>
      <translation>أنهيتَ الدروس.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/lesson.py" />
      <source>Fewer points are better.</source>
      <translation>النقاط الأقل أفضل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/mode.py" />
      <source>Back to the game</source>
      <translation>عُد إلى اللعبة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/puzzle.py" />
      <source>This is the best move.</source>
      <translation>هذه أفضل حركة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/puzzle.py" />
      <source>Drill: {principle}</source>
      <translation>تمرين: {principle}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/puzzle.py" />
      <source>Find the best move. The principle doesn't always apply!</source>
      <translation>جِد أفضل حركة. انتبه: المبدأ لا ينطبق دائمًا!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/puzzle.py" />
      <source>Puzzle {stars}</source>
      <translation>لغز {stars}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/puzzle.py" />
      <source>Find the best move.</source>
      <translation>جِد أفضل حركة.</translation>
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
      <translation>غلبتَ {name}! بلغتَ قمة السُّلَّم.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/onward.py" />
      <source>New match</source>
      <translation>مباراة جديدة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/onward.py" />
      <source>You beat {name}! Next up: {rival}.</source>
      <translation>غلبتَ {name}! والدور على {rival}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/onward.py" />
      <source>Play {rival}</source>
      <translation>العب ضد {rival}</translation>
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
      <source>Why?</source>
      <comment>opens a principle's page</comment>
      <translation>لماذا؟</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Show me</source>
      <translation>أرني</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>There is a much better move.</source>
      <translation>هناك حركة أفضل بكثير.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Remember: {principle}.</source>
      <translation>تذكّر: {principle}.</translation>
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
      <source>Take it back?</source>
      <translation>هل تتراجع عنها؟</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Leave</source>
      <comment>a puzzle, or the mistakes tried again</comment>
      <translation>خروج</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>The answer</source>
      <comment>of a puzzle</comment>
      <translation>الحل</translation>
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
      <source>{game}, {stage}</source>
      <translation>{game}، {stage}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Try again</source>
      <translation>حاول مرة أخرى</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>There is a better move.</source>
      <translation>هناك حركة أفضل.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Your move is as good as the expert's. {reason}</source>
      <translation>حركتك بجودة حركة الخبير. {reason}</translation>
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
      <location filename="../../conquian_desktop/presentation/coaching/hints.py" />
      <source>This is not as good as the best move.</source>
      <translation>هذه أضعف من أفضل حركة.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/presentation/coaching/insights.py" />
      <source>You wait for {n} live cards</source>
      <translation>
        <numerusform>تنتظر {n} ورقة حية</numerusform>
        <numerusform>تنتظر ورقة حية واحدة</numerusform>
        <numerusform>تنتظر ورقتين حيتين</numerusform>
        <numerusform>تنتظر {n} أوراق حية</numerusform>
        <numerusform>تنتظر {n} ورقة حية</numerusform>
        <numerusform>تنتظر {n} ورقة حية</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/insights.py" />
      <source>Probably holds</source>
      <translation>في يده غالبًا</translation>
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
      <source>Of 100 such deals, you win {wins} and lose {losses}.</source>
      <translation>من كل 100 توزيعة كهذه تفوز في {wins} وتخسر في {losses}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/move_words.py" />
      <source>Points this round: about {points} (fewer is better).</source>
      <translation>نقاط هذه الجولة: نحو {points} (الأقل أفضل).</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/move_words.py" />
      <source>Chance to win the match: {share}.</source>
      <translation>فرصة الفوز بالمباراة: {share}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/move_words.py" />
      <source>Your chance to win the match went from {before} to {after}.</source>
      <translation>تغيّرت فرصة فوزك بالمباراة من {before} إلى {after}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/move_words.py" />
      <source>Your chance to win went from {win} to {new_win}, and to lose from {loss} to {new_loss}.</source>
      <translation>تغيّرت فرصة فوزك من {win} إلى {new_win}، واحتمال خسارتك من {loss} إلى {new_loss}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/principle_pages.py" />
      <source>Laid by {name}</source>
      <translation>مجموعات {name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/principle_pages.py" />
      <source>Your melds</source>
      <translation>مجموعاتك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/principle_pages.py" />
      <source>Your hand</source>
      <translation>يدك</translation>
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
      <location filename="../../conquian_desktop/presentation/coaching/session.py" />
      <source>An imagined deal</source>
      <translation>توزيعة متخيَّلة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/show_me.py" />
      <source>Imagined: the hidden cards are made up</source>
      <translation>مثال متخيَّل: الأوراق المخفية مفترَضة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/show_me.py" />
      <source>This goes by the cards that you could see. The review's chart knows every hand, so it differs.</source>
      <translation>هذا بحسب ما كنت تراه. أما رسم المراجعة فيعرف كل الأيدي، ولذلك يختلف.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/show_me.py" />
      <source>Close</source>
      <translation>إغلاق</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/show_me.py" />
      <source>Imagining a deal…</source>
      <translation>أتخيّل توزيعة…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/show_me.py" />
      <source>No short line shows it: the difference adds up over many deals</source>
      <translation>لا يظهر الفرق في حركات قليلة، بل على مدى توزيعات كثيرة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/show_me.py" />
      <source>{one}
{other}</source>
      <translation>{one}
{other}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/show_me.py" />
      <source>The same cards, with the better move: {move}</source>
      <translation>الأوراق نفسها مع الحركة الأفضل: {move}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/show_me.py" />
      <source>The worse move</source>
      <translation>الحركة الأضعف</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/show_me.py" />
      <source>How the worse move can go wrong: {move}</source>
      <translation>هكذا قد تضرّك الحركة الأسوأ: {move}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/show_me.py" />
      <source>The better move</source>
      <translation>الحركة الأفضل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/show_me.py" />
      <source>Figures</source>
      <comment>a move's chances, as numbers</comment>
      <translation>الأرقام</translation>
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
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Beaten, with help</source>
      <translation>فزتَ بمساعدة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Beaten</source>
      <translation>فزتَ</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>With {partner}, against {names}</source>
      <translation>مع {partner}، ضد {names}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Against {names}</source>
      <translation>ضد {names}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Deal {number}</source>
      <translation>التوزيعة {number}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Go on</source>
      <comment>with a daily deal</comment>
      <translation>تابِع</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Play</source>
      <comment>a daily deal</comment>
      <translation>العب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Watch the expert</source>
      <translation>شاهد الخبير</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>The deals grow harder as you go. After each, see how the expert did with the same cards.</source>
      <translation>كل توزيعة أصعب مما قبلها. وبعد كل واحدة ترى ما فعله الخبير بالأوراق نفسها.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>You won {won} of {count}.</source>
      <translation>فزتَ في {won} من {count}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>You won {won} of {count}. With the same cards, the expert won {expert}.</source>
      <translation>فزتَ في {won} من {count}. وبالأوراق نفسها فاز الخبير في {expert}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>This is for a table of {count}, not your usual {usual}.</source>
      <translation>عدد اللاعبين هنا {count}، لا {usual} كما في طاولتك.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>{n} days in a row</source>
      <translation>
        <numerusform>لا أيام متتالية</numerusform>
        <numerusform>يوم واحد حتى الآن</numerusform>
        <numerusform>يومان متتاليان</numerusform>
        <numerusform>{n} أيام متتالية</numerusform>
        <numerusform>{n} يومًا متتاليًا</numerusform>
        <numerusform>{n} يوم متتالٍ</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Longest streak: {n} days</source>
      <translation>
        <numerusform>أطول سلسلة: لا شيء</numerusform>
        <numerusform>أطول سلسلة: يوم</numerusform>
        <numerusform>أطول سلسلة: يومان</numerusform>
        <numerusform>أطول سلسلة: {n} أيام</numerusform>
        <numerusform>أطول سلسلة: {n} يومًا</numerusform>
        <numerusform>أطول سلسلة: {n} يوم</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Your partner: {name}</source>
      <translation>شريكك: {name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>{game}, for two. {match}</source>
      <translation>{game}، واحد ضد واحد. {match}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>On your own</source>
      <translation>فردي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Two against two. {match}</source>
      <translation>اثنان ضد اثنين. {match}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>With a partner</source>
      <translation>شراكة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Next puzzle</source>
      <translation>اللغز التالي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Your own mistakes</source>
      <translation>صحّح أخطاءك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Solved: {done} of {count}</source>
      <translation>حللتَ {done} من {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>None for now</source>
      <translation>لا شيء الآن</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Each teaches a principle, named once you solve it. Those that you miss come back.</source>
      <translation>كل لغز يعلّمك مبدأً تعرفه بعد حلّه. وما تخطئ فيه يعود إليك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Each lesson is a move or two, and the last is a whole deal. Your game waits for you.</source>
      <translation>كل درس حركة أو حركتان، والأخير توزيعة كاملة. ولعبتك تنتظرك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Played: {done} of {count}</source>
      <translation>لعبتَ {done} من {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>You have beaten them all</source>
      <translation>غلبتهم جميعًا</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Next up: {rival}</source>
      <translation>الدور على {rival}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Today's deals</source>
      <translation>توزيعات اليوم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>The ladder</source>
      <translation>السُّلَّم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Puzzles</source>
      <translation>الألغاز</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Lessons</source>
      <translation>الدروس</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Finished: {done} of {count}</source>
      <translation>أنهيتَ {done} من {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Progress</source>
      <translation>تقدّمك</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>{n} medals</source>
      <translation>
        <numerusform>لا أوسمة</numerusform>
        <numerusform>وسام واحد</numerusform>
        <numerusform>وسامان</numerusform>
        <numerusform>{n} أوسمة</numerusform>
        <numerusform>{n} وسامًا</numerusform>
        <numerusform>{n} وسام</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Wins, skill and medals</source>
      <translation>فوزك وأوسمتك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Your game is waiting</source>
      <translation>لعبتك تنتظرك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Go on</source>
      <comment>with your game</comment>
      <translation>تابِع</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Deal again</source>
      <translation>وزّع من جديد</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Play {game}</source>
      <translation>هيا نلعب {game}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Deal</source>
      <comment>button that starts a game</comment>
      <translation>وزّع</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Go on with {game}</source>
      <translation>تابِع {game}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>New game…</source>
      <translation>لعبة جديدة…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/home.py" />
      <source>This game can't be opened. {cause}</source>
      <translation>تعذّر فتح هذه اللعبة. {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/home.py" />
      <source>Saved as {file}.</source>
      <translation>حُفظ باسم {file}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/naming.py" />
      <source>Guest</source>
      <translation>ضيف</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/new_game.py" />
      <source>{rule}: {value}</source>
      <translation>{rule}: {value}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/new_game.py" />
      <source>; </source>
      <translation>؛ </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/new_game.py" />
      <source>Differs from {preset}. {changes}.</source>
      <translation>مثل {preset} مع تغيير. {changes}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/new_game.py" />
      <source>Person</source>
      <translation>شخص</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/new_game.py" />
      <source>{who} · side {number}</source>
      <translation>{who} · الفريق {number}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/new_game.py" />
      <source>Choose a number from {lowest} to {highest}.</source>
      <translation>اختر رقمًا من {lowest} إلى {highest}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/new_game.py" />
      <source>{reason} Changed to “{change}”.</source>
      <translation>{reason} فصار الاختيار «{change}».</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/new_game.py" />
      <source>The game already has rules called “{name}”. Choose another name.</source>
      <translation>في اللعبة قواعد اسمها «{name}». اختر اسمًا آخر.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/new_game.py" />
      <source>“{name}” is now in the list of rules.</source>
      <translation>صارت «{name}» في قائمة القواعد.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/new_game.py" />
      <source>“{name}” is removed. Save brings it back.</source>
      <translation>أُزيلت «{name}». اضغط «حفظ» لتعود.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>You are playing clearly better than you did.</source>
      <translation>لعبك أفضل من قبل بوضوح.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>You are playing about as well as you did.</source>
      <translation>لعبك كما كان تقريبًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>You are not playing as well as you did.</source>
      <translation>لعبك ليس كما كان.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Slips in your last {n} deals: {slips}.</source>
      <translation>
        <numerusform>هفواتك في آخر {n} توزيعة: {slips}.</numerusform>
        <numerusform>هفواتك في آخر توزيعة: {slips}.</numerusform>
        <numerusform>هفواتك في آخر توزيعتين: {slips}.</numerusform>
        <numerusform>هفواتك في آخر {n} توزيعات: {slips}.</numerusform>
        <numerusform>هفواتك في آخر {n} توزيعة: {slips}.</numerusform>
        <numerusform>هفواتك في آخر {n} توزيعة: {slips}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Down from {count}.</source>
      <translation>تتحسّن، فقد كانت {count}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Up from {count}.</source>
      <translation>زادت، فقد كانت {count}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Reading your earlier games. This happens only once…</source>
      <translation>نقرأ ألعابك السابقة، هذه المرة فقط…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Without help. Your best is {best}.</source>
      <translation>دون مساعدة. أفضل رقم لك {best}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Deals won</source>
      <translation>توزيعات كسبتَها</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Matches won</source>
      <translation>مباريات كسبتَها</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Wins in a row</source>
      <translation>فوز متتالٍ</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>The share of your last {n} deals.</source>
      <translation>
        <numerusform>من آخر توزيعاتك.</numerusform>
        <numerusform>من آخر توزيعة.</numerusform>
        <numerusform>من آخر توزيعتين.</numerusform>
        <numerusform>من آخر {n} توزيعات.</numerusform>
        <numerusform>من آخر {n} توزيعة.</numerusform>
        <numerusform>من آخر {n} توزيعة.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Finish a deal, and your wins will be drawn here.</source>
      <translation>أنهِ توزيعة لترى هنا كيف تسير.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Drill it</source>
      <translation>تمرّن عليه</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Of {count} played</source>
      <translation>من {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Of {count} played, with {drawn} drawn</source>
      <translation>من {count}، والتعادل {drawn}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Skill is how close you play to the expert, whatever the cards do.</source>
      <translation>مدى قرب لعبك من لعب الخبير، كيفما جاء الورق.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>It shows after your first deal. Only hinted choices are left out.</source>
      <translation>تظهر بعد أول توزيعة. ولا يُستثنى إلا ما لعبته بتلميح.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Skill</source>
      <translation>المهارة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>It is a rough figure so far, and firms up with each deal.</source>
      <translation>الرقم تقريبي الآن، ويزداد دقة مع كل توزيعة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Skill: {figure} (between {low} and {high})</source>
      <translation>المهارة: {figure} (بين {low} و{high})</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Deals: {record}</source>
      <translation>التوزيعات: {record}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Matches: {record}</source>
      <translation>المباريات: {record}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>As partners: {record}</source>
      <translation>شريكين: {record}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>× {count}</source>
      <translation>× {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>{result}: {won} of {count} deals</source>
      <translation>{result}: {won} من {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>When</source>
      <translation>التاريخ</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Game</source>
      <translation>اللعبة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Opponents</source>
      <translation>الخصوم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Result</source>
      <translation>النتيجة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Deal number</source>
      <translation>رقم التوزيعة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Share won</source>
      <translation>نسبة الفوز</translation>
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
      <location filename="../../conquian_desktop/presentation/table/coach_rows.py" />
      <source>safe to discard</source>
      <translation>رميها آمن</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/coach_rows.py" />
      <source>a little risky to discard</source>
      <translation>في رميها خطر قليل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/coach_rows.py" />
      <source>risky to discard</source>
      <translation>في رميها خطر</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/coach_rows.py" />
      <source>dangerous to discard</source>
      <translation>في رميها خطر كبير</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/coach_rows.py" />
      <source>{place}: {cards}</source>
      <translation>{place}: {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/coach_rows.py" />
      <source>{waits}; likely in another hand: {cards}</source>
      <translation>{waits}؛ وغالبًا في يد غيرك: {cards}</translation>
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
      <source>Ladder: {rival}</source>
      <translation>السلّم: {rival}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>You can't meld {card}, so it passes.</source>
      <translation>لا يمكنك إنزال {card}، فالدور لغيرك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>Your move. The earlier ones are in the drawer (F9).</source>
      <translation>دورك. الحركات السابقة في الدُّرج (F9).</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>{name} is thinking…</source>
      <translation>{name:يفكّر|تفكّر} {name}…</translation>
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
      <source>You are knocked out.</source>
      <translation>خرجتَ من المباراة.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>{name} is knocked out.</source>
      <translation>{name:خرج|خرجت} {name} من المباراة.</translation>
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
      <source>{name}: {score}</source>
      <translation>‏{name}: {score}</translation>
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
      <source>Rules</source>
      <translation>القواعد</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_words.py" />
      <source>Name</source>
      <translation>الاسم</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_words.py" />
      <source>Hint or undo</source>
      <translation>تلميح أو تراجع</translation>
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
      <location filename="../../conquian_desktop/ui/dialogs/guide.py" />
      <source>Player's guide</source>
      <translation>دليل اللاعب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/guide.py" />
      <source>Chapters</source>
      <translation>الفصول</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game.py" />
      <source>New game</source>
      <translation>لعبة جديدة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_choices.py" />
      <source>Match</source>
      <translation>المباراة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_choices.py" />
      <source>Hands open</source>
      <translation>الأوراق مكشوفة</translation>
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
      <translation>يكشفك قليلًا: سيعرف الآخرون أن الورقة لا تنفعك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_choices.py" />
      <source>The people see each other's cards.</source>
      <translation>الكل يرى أوراق الكل.</translation>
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
      <source>Seat {number}: {name}</source>
      <translation>المقعد {number}: {name}</translation>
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
      <location filename="../../conquian_desktop/ui/dialogs/principles.py" />
      <source>Principles of good play</source>
      <translation>مبادئ اللعب الجيد</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/principles.py" />
      <source>An example</source>
      <translation>مثال</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/principles.py" />
      <source>Better: {move}</source>
      <translation>الأفضل منها: {move}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/principles.py" />
      <source>Worse: {move}</source>
      <translation>الأضعف: {move}</translation>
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
      <source>The table offers melds, marks cards, and shows what you wait for.</source>
      <translation>تعرض الطاولة المجموعات، وتعلّم الأوراق، وتريك ما تنتظره.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>Only mark the cards</source>
      <translation>علّم الأوراق فقط</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>Useful cards and risky discards are marked. You find the melds yourself.</source>
      <translation>تُعلَّم الأوراق النافعة وما في رميه خطر. والمجموعات تجدها بنفسك.</translation>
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
      <source>Copied</source>
      <translation>تم النسخ</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/game_page.py" />
      <source>Which game do you play?</source>
      <translation>ما لعبتك؟</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/game_page.py" />
      <source>How many play?</source>
      <translation>كم لاعبًا؟</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/game_page.py" />
      <source>This is my game</source>
      <translation>هذه لعبتي</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/game_page.py" />
      <source>Yes, deal</source>
      <translation>نعم، وزّع</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/game_page.py" />
      <source>Do you know the game?</source>
      <translation>هل تعرف اللعبة؟</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/game_page.py" />
      <source>No, teach me</source>
      <translation>لا، علّمني</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/history_part.py" />
      <source>Games</source>
      <translation>الألعاب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/history_part.py" />
      <source>By table</source>
      <translation>بحسب الطاولة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/history_part.py" />
      <source>With or without help</source>
      <translation>بمساعدة أو دونها</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/history_part.py" />
      <source>Without help</source>
      <translation>دون مساعدة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/history_part.py" />
      <source>With help</source>
      <translation>بمساعدة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/history_part.py" />
      <source>Export as CSV…</source>
      <translation>تصدير بصيغة CSV…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/history_part.py" />
      <source>Open the game</source>
      <translation>افتح اللعبة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/history_part.py" />
      <source>Export the games</source>
      <translation>تصدير الألعاب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/history_part.py" />
      <source>Spreadsheets (*.csv)</source>
      <translation>جداول بيانات (*.csv)</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/ladder_page.py" />
      <source>{rules} Any match that you win against a character counts.</source>
      <translation>{rules} وكل مباراة تغلب فيها شخصية تُحسب لك.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/lessons_page.py" />
      <source>Finished</source>
      <translation>مكتمل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/parts.py" />
      <source>Change your game</source>
      <translation>غيّر لعبتك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Overview</source>
      <translation>نظرة عامة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Rivals</source>
      <translation>المنافسون</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Medals</source>
      <translation>الأوسمة</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>History</source>
      <translation>السجل</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>All games</source>
      <translation>كل الألعاب</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>What costs you most</source>
      <translation>أكثر ما يكلّفك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Your record with each player. Your own wins come first.</source>
      <translation>نتيجتك مع كل لاعب، وفوزك أولًا.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Finish a deal, and your record with each player will be here.</source>
      <translation>أنهِ توزيعة لترى هنا نتيجتك مع كل لاعب.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Earned</source>
      <translation>نلتَه</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Not earned yet</source>
      <translation>لم تنله بعد</translation>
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
      <source>What decided it</source>
      <translation>ما حسمها</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_pages.py" />
      <source>{kind}: {move}</source>
      <translation>{kind}: {move}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_pages.py" />
      <source>Judged by what you could see. The chart knows every hand.</source>
      <translation>الحكم بما كنت تراه. أما الرسم فيعرف كل الأيدي.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_pages.py" />
      <source>You: {move}</source>
      <translation>أنت: {move}</translation>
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
      <location filename="../../conquian_desktop/ui/table/insight_marks.py" />
      <source>Faded: likely in another hand</source>
      <translation>الباهتة غالبًا في يد غيرك</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/insight_marks.py" />
      <source>Risk of discarding it</source>
      <translation>خطر رمي الورقة</translation>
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
      <source>Limit {limit}</source>
      <translation>حد الخروج {limit}</translation>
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
      <source>Arrows move among the cards, and Space lifts and drops them. X discards, H gives a hint, and Tab leads to the other moves. {keys} shows the table as lists.</source>
      <translation>الأسهم تنقلك بين الأوراق، والمسافة ترفعها وتضعها. X للرمي، وH للتلميح، وTab لبقية الحركات. اضغط {keys} لعرض الطاولة في قوائم.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/play_controls.py" />
      <source>As dealt</source>
      <translation>كما وُزّعت</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/play_controls.py" />
      <source>Play on when you are ready, or review the deal.</source>
      <translation>تابع متى شئت، أو راجع التوزيعة.</translation>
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
