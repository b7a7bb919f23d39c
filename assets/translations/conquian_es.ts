<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_MX" sourcelanguage="en">
  <context>
    <name>conquian</name>
    <message>
      <location filename="../../conquian_desktop/app.py" />
      <source>Something went wrong in the program. The details are in {file}.</source>
      <translation>Algo falló en el programa. Los detalles están en {file}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/cli/commands/answers.py" />
      <source>No seat is to move: the deal is over, or a reshuffle is due.</source>
      <translation>No le toca a nadie: la partida terminó o hay que volver a barajar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/cli/commands/answers.py" />
      <source>This record has no seat {seat}: its seats are 0 to {last}.</source>
      <translation>Este registro no tiene el lugar {seat}: sus lugares van del 0 al {last}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/cli/self_test/contents.py" />
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/review.py" />
      <source>Best move</source>
      <translation>La mejor jugada</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/review.py" />
      <source>Fine</source>
      <comment>grade of a move</comment>
      <translation>Correcta</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/review.py" />
      <source>Slip</source>
      <translation>Descuido</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/review.py" />
      <source>Mistake</source>
      <translation>Error</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>The cards ran your way.</source>
      <translation>Te han salido buenas cartas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>The cards ran about evenly.</source>
      <translation>Las cartas te han salido parejas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>The cards ran against you.</source>
      <translation>No te han salido las cartas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You had no real choice to make.</source>
      <translation>No tuviste nada que decidir.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>Good moves: {good} of {n} choices.</source>
      <translation>
        <numerusform>Buenas jugadas: {good} de {n} decisión.</numerusform>
        <numerusform>Buenas jugadas: {good} de {n} decisiones.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You went out first, but lost the match.</source>
      <translation>Terminaste primero, pero perdiste el encuentro.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You didn't go out, but won the match.</source>
      <translation>No cerraste tú, pero ganaste el encuentro.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You had no real choice to make: this deal was out of your hands.</source>
      <translation>No tuviste nada que decidir: esta vez no dependió de ti.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>Nobody won, and you played without a slip.</source>
      <translation>Nadie ganó, y jugaste sin un solo descuido.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You won, and played without a slip.</source>
      <translation>Ganaste, y jugaste sin un solo descuido.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You lost, but played without a slip: the cards cost you.</source>
      <translation>Perdiste, pero jugaste sin un solo descuido: fueron las cartas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You lost, but played without a slip.</source>
      <translation>Perdiste, pero jugaste sin un solo descuido.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>Nobody won, and there was better play to be found.</source>
      <translation>Nadie ganó, y se podía jugar mejor.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You won, but the cards made up for your play.</source>
      <translation>Ganaste, pero las cartas te sacaron del apuro.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You won, though there was better play to be found.</source>
      <translation>Ganaste, aunque se podía jugar mejor.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You lost: the cards cost you more than your choices did.</source>
      <translation>Perdiste: te costaron más las cartas que tus decisiones.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/coach/summary.py" />
      <source>You lost: your choices cost you more than the cards did.</source>
      <translation>Perdiste: te costaron más tus decisiones que las cartas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/built_in.py" />
      <source>Spanish</source>
      <comment>deck</comment>
      <translation>Española</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/built_in.py" />
      <source>Spanish, antique</source>
      <comment>deck</comment>
      <translation>Española, antigua</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/built_in.py" />
      <source>Spanish, large print</source>
      <comment>deck</comment>
      <translation>Española, letra grande</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/built_in.py" />
      <source>French</source>
      <comment>deck</comment>
      <translation>Francesa</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/built_in.py" />
      <source>French, large print</source>
      <comment>deck</comment>
      <translation>Francesa, letra grande</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/errors.py" />
      <source>{file} can't be read: {cause}</source>
      <translation>No se puede leer {file}: {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/errors.py" />
      <source>{file} can't be written: {cause}</source>
      <translation>No se puede escribir {file}: {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/bundles.py" />
      <source>{entry} in {file} leads outside the deck's folder.</source>
      <translation>La ruta {entry} de {file} sale de la carpeta de la baraja.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/bundles.py" />
      <source>{file} is not an ordinary file.</source>
      <translation>{file} no es un archivo normal.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/bundles.py" />
      <source>{file} is damaged or incomplete, and can't be unzipped.</source>
      <translation>El archivo {file} está dañado o incompleto y no se puede descomprimir.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/bundles.py" />
      <source>{file} is packed in an unusual way. Unzip it and import the folder.</source>
      <translation>El archivo {file} usa una compresión poco común. Descomprímelo e importa la carpeta.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/bundles.py" />
      <source>{file} needs a password. Unzip it and import the folder.</source>
      <translation>El archivo {file} pide contraseña. Descomprímelo e importa la carpeta.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/decks/importing/card_photos.py" />
      <source>{n} cards were cut out of their pictures.</source>
      <translation>
        <numerusform>Se recortó {n} carta de su imagen.</numerusform>
        <numerusform>Se recortaron {n} cartas de sus imágenes.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/decks/importing/card_photos.py" />
      <source>No card was found in {n} pictures: {files}. Press “Correct the outlines…” and click each card.</source>
      <translation>
        <numerusform>No se encontró la carta en {n} imagen: {files}. Pulsa “Corregir los contornos…” y haz clic en ella.</numerusform>
        <numerusform>No se encontró carta en {n} imágenes: {files}. Pulsa “Corregir los contornos…” y haz clic en cada una.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/draft.py" />
      <source>Every card, a joker and a back were found.</source>
      <translation>Se encontraron todas las cartas, un comodín y un reverso.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/decks/importing/draft.py" />
      <source>{n} pictures are left over. To use one, select a card and pick it from the list.</source>
      <translation>
        <numerusform>Sobra {n} imagen. Para usarla, selecciona una carta y elígela en la lista.</numerusform>
        <numerusform>Sobran {n} imágenes. Para usar una, selecciona una carta y elígela en la lista.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/formats.py" />
      <source>{file} is in the {format} format, which can't be read here. Open it in another program, save it as JPEG or PNG, and import that.</source>
      <translation>El archivo {file} está en formato {format}, que aquí no se puede leer. Ábrelo con otro programa, guárdalo como JPEG o PNG e importa esa copia.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/decks/importing/formats.py" />
      <source>{n} files, such as {file}, are in a format that can't be read here ({format}). Open them in another program, save them as JPEG or PNG, and import those.</source>
      <translation>
        <numerusform>Hay {n} archivo, {file}, en un formato que aquí no se puede leer ({format}). Ábrelo con otro programa, guárdalo como JPEG o PNG e importa esa copia.</numerusform>
        <numerusform>Hay {n} archivos, como {file}, en un formato que aquí no se puede leer ({format}). Ábrelos con otro programa, guárdalos como JPEG o PNG e importa esas copias.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Clubs</source>
      <comment>heading: French suit</comment>
      <translation>Tréboles</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Diamonds</source>
      <comment>heading</comment>
      <translation>Diamantes</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Hearts</source>
      <comment>heading</comment>
      <translation>Corazones</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Spades</source>
      <comment>heading</comment>
      <translation>Picas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Clubs</source>
      <comment>heading: Spanish suit, bastos</comment>
      <translation>Bastos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Coins</source>
      <comment>heading</comment>
      <translation>Oros</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Cups</source>
      <comment>heading</comment>
      <translation>Copas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Swords</source>
      <comment>heading</comment>
      <translation>Espadas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Ace</source>
      <comment>heading</comment>
      <translation>As</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Jack</source>
      <comment>heading: French court</comment>
      <translation>Jota</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Queen</source>
      <comment>heading</comment>
      <translation>Reina</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>King</source>
      <comment>heading</comment>
      <translation>Rey</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Jack</source>
      <comment>heading: Spanish court, sota</comment>
      <translation>Sota</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Knight</source>
      <comment>heading</comment>
      <translation>Caballo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Back</source>
      <comment>of a card</comment>
      <translation>Reverso</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>, </source>
      <comment>between the items of a list</comment>
      <translation>, </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>The suits were taken to be Spanish, since the numbers stop at 12.</source>
      <translation>Se tomaron los palos como españoles, porque los números llegan solo al 12.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>The numbers can be read in two ways. In use: “{taken}”. The other: “{other}”.</source>
      <translation>Los números se pueden leer de dos maneras. En uso: “{taken}”. La otra: “{other}”.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>The meaning of some words in the names was guessed ({words}). Press “Which word is which…” to check.</source>
      <translation>Hubo que adivinar algunas palabras de los nombres ({words}). Revísalas en “Qué es cada palabra…”.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>There are several sets of pictures ({sets}). In use: {taken}.</source>
      <translation>Hay varias versiones de las imágenes ({sets}). En uso: {taken}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>{card}: several files claim it ({files}). {file} is used unless you choose another.</source>
      <translation>{card}: hay varios archivos para esta carta ({files}). Se usa {file}, a menos que elijas otro.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>The number cards stop at seven. Only Konkan needs eights, nines and tens, and takes the built-in ones.</source>
      <translation>Las cartas de número llegan hasta el siete. Solo el Konkan necesita ochos, nueves y dieces, y usa los de la baraja incluida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>There are no tens. Only Konkan needs them, and takes the built-in ones.</source>
      <translation>No hay dieces. Solo el Konkan los necesita, y usa los de la baraja incluida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>Missing, and so drawn from the built-in deck: {cards}.</source>
      <translation>Lo que falta se toma de la baraja incluida: {cards}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/decks/importing/found.py" />
      <source>{n} cards are missing, and so drawn from the built-in deck.</source>
      <translation>
        <numerusform>Falta {n} carta, que se toma de la baraja incluida.</numerusform>
        <numerusform>Faltan {n} cartas, que se toman de la baraja incluida.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/limits.py" />
      <source>{file} unpacks to over {limit} MB, which is the limit.</source>
      <translation>Al descomprimirse, {file} supera el límite de {limit} MB.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/limits.py" />
      <source>{file} holds over {limit} files, which is the limit.</source>
      <translation>{file} supera el límite de {limit} archivos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/limits.py" />
      <source>{file} has over {limit} megapixels, which is the limit.</source>
      <translation>{file} supera el límite de {limit} megapíxeles.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/limits.py" />
      <source>{file} is too detailed a drawing to be used. Save it as a PNG.</source>
      <translation>El dibujo {file} tiene demasiado detalle para usarlo. Guárdalo como PNG.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/numbering.py" />
      <source>Numbers up to 10 are number cards</source>
      <translation>Hasta el 10 son cartas de número</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/numbering.py" />
      <source>8, 9 and 10 are the courts</source>
      <translation>8, 9 y 10 son las figuras</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/numbering.py" />
      <source>10, 11 and 12 are the courts</source>
      <translation>10, 11 y 12 son las figuras</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/numbering.py" />
      <source>11, 13 and 14 are the courts</source>
      <translation>11, 13 y 14 son las figuras</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/numbering.py" />
      <source>Both 1 and 14 are aces</source>
      <translation>Tanto el 1 como el 14 son ases</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/numbering.py" />
      <source>0 is the ace</source>
      <translation>El 0 es el as</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/numbering.py" />
      <source>0 is the two, and the ace is last</source>
      <translation>El 0 es el dos, y el as va al final</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/ordering.py" />
      <source>Suit by suit, from the ace</source>
      <translation>Palo por palo, desde el as</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/ordering.py" />
      <source>Suit by suit, from the two</source>
      <translation>Palo por palo, desde el dos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/ordering.py" />
      <source>Suit by suit, from the king</source>
      <translation>Palo por palo, desde el rey</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/ordering.py" />
      <source>Rank by rank, from the aces</source>
      <translation>Número por número, desde los ases</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/ordering.py" />
      <source>Rank by rank, from the twos</source>
      <translation>Número por número, desde los doses</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/ordering.py" />
      <source>Rank by rank, from the kings</source>
      <translation>Número por número, desde los reyes</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/report.py" />
      <source>No name in {file} tells which card a picture is. The window can import it: drop it there, and you can check the cards' order.</source>
      <translation>Ningún nombre en {file} dice qué carta es cada imagen. La ventana sí puede importarlo: suéltalo ahí y podrás revisar el orden de las cartas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/sheets.py" />
      <source>The cards of {file} come out in different shapes, so some are probably drawn wrongly. Look them over before you keep the deck.</source>
      <translation>Las cartas de {file} salen de formas distintas, así que puede haber algunas mal dibujadas. Revísalas antes de guardar la baraja.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/sheets.py" />
      <source>The joker of {file} is not shaped like its other cards, and may look wrong.</source>
      <translation>El comodín de {file} no tiene la forma de las demás cartas y puede verse mal.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/sheets.py" />
      <source>The back of {file} is not shaped like its cards, and may look wrong.</source>
      <translation>El reverso de {file} no tiene la forma de las cartas y puede verse mal.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/sources.py" />
      <source>No card was found in {file}. Pictures need names that tell their rank and suit, such as AS.png, queen_of_hearts.jpg or 12_bastos.svg.</source>
      <translation>No se encontró ninguna carta en {file}. El nombre de cada imagen debe decir su número y su palo, como AS.png, queen_of_hearts.jpg o 12_bastos.svg.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/sources.py" />
      <source>{file} holds several decks, such as {one} and {other}. Import one at a time.</source>
      <translation>En {file} hay varias barajas, como {one} y {other}. Impórtalas de una en una.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/sources.py" />
      <source>{file} has a setting called “{key}”, which means nothing here.</source>
      <translation>En {file} hay un ajuste llamado “{key}” que aquí no significa nada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/sources.py" />
      <source>The cards were cut out of the blank space around them.</source>
      <translation>A las cartas se les quitó el espacio en blanco de alrededor.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/svg.py" />
      <source>{file} is damaged, or is not a picture.</source>
      <translation>El archivo {file} está dañado o no es una imagen.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/svg.py" />
      <source>{file} refers to an outside file, {other}. Embed that in it, or save it as a PNG.</source>
      <translation>La imagen {file} depende de un archivo externo, {other}. Incrústalo en ella o guárdala como PNG.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/themes.py" />
      <source>{file} describes a PySol cardset that is not a 52-card deck.</source>
      <translation>El archivo {file} describe una baraja de PySol que no es de 52 cartas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/unnamed.py" />
      <source>The cards were placed by their order. Check that each row shows the suit that it is named for, and drag it by its name if not. To swap two cards, drag one onto the other.</source>
      <translation>Las cartas se acomodaron según su orden. Revisa que cada fila muestre el palo que dice; si no, arrástrala por su nombre. Para intercambiar dos cartas, arrastra una sobre la otra.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/unnamed.py" />
      <source>The suits did not come out even, so a card may have been missed.</source>
      <translation>Los palos no quedaron parejos, así que puede faltar alguna carta.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/unnamed.py" />
      <source>There is more than one deck here. Choose yours under “Deck”.</source>
      <translation>Aquí hay más de una baraja. Elige la tuya en “Baraja”.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/importing/unnamed.py" />
      <source>Cards found: {count}.</source>
      <translation>Cartas encontradas: {count}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/library.py" />
      <source>Lattice</source>
      <comment>card back</comment>
      <translation>Celosía</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/library.py" />
      <source>Talavera</source>
      <comment>card back</comment>
      <translation>Talavera</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/library.py" />
      <source>Zellige</source>
      <comment>card back</comment>
      <translation>Zellige</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/library.py" />
      <source>Sunburst</source>
      <comment>card back</comment>
      <translation>Sol</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/manifest.py" />
      <source>{file} has a wrong value for “{key}”. Write it like this: {example}</source>
      <translation>En {file}, el valor de “{key}” está mal. Escríbelo así: {example}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/manifest.py" />
      <source>Line {line} of {file} can't be understood. Write each setting once, like this: {example}</source>
      <translation>No se entiende la línea {line} de {file}. Escribe cada ajuste una sola vez, así: {example}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/manifest.py" />
      <source>{file} was made by a newer version of this program.</source>
      <translation>El archivo {file} se creó con una versión más nueva de este programa.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/manifest.py" />
      <source>The description of the deck “{deck}” is damaged, so its name or suits may be wrong. To put them right, use Edit a copy. The file is kept: {file}</source>
      <translation>La descripción de la baraja “{deck}” está dañada, así que su nombre o sus palos pueden estar mal. Para corregirlos, usa Editar una copia. El archivo se conserva: {file}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/decks/manifest.py" />
      <source>The deck “{deck}” was stored by a newer version of this program, and may not look as it should. The file is kept: {file}</source>
      <translation>La baraja “{deck}” se guardó con una versión más nueva de este programa y quizá no se vea como debe. El archivo se conserva: {file}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/desktop/system.py" />
      <source>The game needs a graphical desktop, and no display could be opened.</source>
      <translation>El juego necesita un escritorio gráfico y no se pudo abrir ninguna pantalla.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/desktop/system.py" />
      <source>The game needs system libraries that are missing: {libraries}. Install them with: {command}</source>
      <translation>Faltan bibliotecas del sistema que el juego necesita: {libraries}. Instálalas con: {command}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/desktop/system.py" />
      <source>A system library that the game needs could not be loaded: {error}</source>
      <translation>No se pudo cargar una biblioteca del sistema que el juego necesita: {error}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Rabbit</source>
      <translation>Conejo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Lays everything down at the first chance.</source>
      <translation>Baja todo a la primera oportunidad.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Tortoise</source>
      <translation>Tortuga</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Lets useful cards go by, and is slow to lay down.</source>
      <translation>Deja pasar cartas útiles y tarda en bajarse.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Fox</source>
      <translation>Zorro</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Snatches every card that fits.</source>
      <translation>Agarra toda carta que le embona.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Coyote</source>
      <translation>Coyote</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Plays to win, whatever the risk.</source>
      <translation>Va por la victoria, cueste lo que cueste.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Owl</source>
      <translation>Búho</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Hates to lose, and takes few risks.</source>
      <translation>Odia perder, y arriesga poco.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Wolf</source>
      <translation>Lobo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Holds back the cards that you need.</source>
      <translation>Se guarda las cartas que te hacen falta.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Falcon</source>
      <translation>Halcón</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Races to finish first, and seldom waits.</source>
      <translation>Corre por terminar primero, y casi nunca espera.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Jaguar</source>
      <translation>Jaguar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/characters.py" />
      <source>Remembers every card, and plays for the match.</source>
      <translation>Recuerda cada carta, y juega pensando en el encuentro.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/levels.py" />
      <source>Easy</source>
      <translation>Fácil</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/levels.py" />
      <source>Medium</source>
      <comment>level</comment>
      <translation>Medio</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/levels.py" />
      <source>Hard</source>
      <translation>Difícil</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/levels.py" />
      <source>Expert</source>
      <translation>Experto</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/bots/principles.py" />
      <source>{principle}: {clause}.</source>
      <translation>{principle}: {clause}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>{card} wins for an opponent, but it's lost anyway</source>
      <translation>con {card} gana un rival, pero ya está perdida de todos modos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>an opponent needs one card, and you can hardly stop it</source>
      <translation>a un rival le falta una carta y casi no puedes impedirlo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>you can hardly avoid losing now</source>
      <translation>la partida ya se ve perdida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>you should win either way</source>
      <translation>deberías ganar de las dos formas</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>with {n} cards in the stock, a draw is nearly sure</source>
      <translation>
        <numerusform>con {n} carta en el mazo, casi seguro son tablas</numerusform>
        <numerusform>con {n} cartas en el mazo, casi seguro son tablas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>a draw is nearly sure</source>
      <translation>casi seguro son tablas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>with no win in sight only safety counts, and they risk about the same</source>
      <translation>ya sólo te toca cuidarte, y arriesgas casi lo mismo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>neither helps your hand</source>
      <translation>ninguna te sirve</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>each leaves {n} live cards that win</source>
      <translation>
        <numerusform>de las dos formas ganas con {n} carta viva</numerusform>
        <numerusform>de las dos formas ganas con {n} cartas vivas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>each breaks a meld but leaves {n} live cards for you</source>
      <translation>
        <numerusform>las dos rompen un juego pero te dejan {n} carta viva</numerusform>
        <numerusform>las dos rompen un juego pero te dejan {n} cartas vivas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>each leaves {n} live cards that you can meld</source>
      <translation>
        <numerusform>de las dos formas te sirve {n} carta viva</numerusform>
        <numerusform>de las dos formas te sirven {n} cartas vivas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>the first is safer, but leaves you fewer live cards</source>
      <translation>la primera es más segura, pero te deja menos cartas vivas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>the first leaves you more live cards, but is riskier</source>
      <translation>la primera te deja más cartas vivas, pero arriesga más</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>they leave about as many live cards to meld, {ours} and {theirs}</source>
      <translation>te sirven casi las mismas cartas vivas, {ours} y {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>taking it puts no more of your cards in melds</source>
      <translation>al tomarla no ligas más cartas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>taking it melds more, but you could use that discard</source>
      <translation>al tomarla ligas más, pero pagas una que te sirve</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>taking it melds more, but an opponent may use your discard</source>
      <translation>al tomarla ligas más, pero lo que pagues le puede servir a un rival</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>taking it melds more, but opens ends where you can be pressed</source>
      <translation>al tomarla ligas más, pero abres puntas donde te pueden meter cartas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>taking it melds more, but costs a discard</source>
      <translation>al tomarla ligas más, pero tienes que pagar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>pressing costs them a discard, but adds to their melds</source>
      <translation>metérsela lo hace pagar, pero le suma una carta a sus juegos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>Either is fine: {advice} for safety; {rival} builds your hand faster.</source>
      <translation>Las dos valen: {advice} para ir a lo seguro; {rival} arma tu mano más rápido.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>Either is fine: {advice} to build your hand; {rival} is safer.</source>
      <translation>Las dos valen: {advice} para armar tu mano; {rival} es más seguro.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>{advice} or {card}</source>
      <translation>{advice} o {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>{advice}, or {other}</source>
      <comment>two moves</comment>
      <translation>{advice}, o {other}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>Either is fine: {advice}; {rival} is as good.</source>
      <translation>Las dos valen: {advice}; {rival} es igual de bueno.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>Either is fine: {advice}, since after {rival} the same cards fit.</source>
      <translation>Da igual: {advice}, que al {rival} te sirven las mismas cartas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>Either is fine: {moves}, since {why}.</source>
      <translation>Las dos valen: {moves}, porque {why}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/equal_moves.py" />
      <source>Either is fine: {moves}.</source>
      <translation>Da igual: {moves}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/facts.py" />
      <source>{one} and {other}</source>
      <comment>two cards</comment>
      <translation>{one} y {other}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/facts.py" />
      <source>{one} or {other}</source>
      <comment>two cards</comment>
      <translation>{one} o {other}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/facts.py" />
      <source>{one}, {other}</source>
      <comment>cards in a list</comment>
      <translation>{one}, {other}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>moving {cards} makes a meld for it</source>
      <translation>al mover {cards} le haces juego</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>your melds can lend what it needs</source>
      <translation>tus juegos le prestan lo que le falta</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>that melds {n} cards and wins</source>
      <translation>
        <numerusform>así bajas {n} carta y ganas</numerusform>
        <numerusform>así bajas {n} cartas y ganas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>moving {cards} lets you meld everything and win</source>
      <translation>con solo mover {cards} ya ganas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>rearranging your melds wins the deal</source>
      <translation>reacomodando tus juegos ganas la partida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>after {rival} no live cards could complete your hand</source>
      <translation>al {rival} ya no habría cartas vivas con que ganar</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>{n} live cards then win, against {fewer} after {rival}</source>
      <translation>
        <numerusform>así ganas con {n} carta viva, y al {rival}, con {fewer}</numerusform>
        <numerusform>así ganas con {n} cartas vivas, y al {rival}, con {fewer}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>more live cards then win for you</source>
      <translation>así ganas con más cartas vivas</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>{n} live cards then win at once, and none after {rival}</source>
      <translation>
        <numerusform>así ganas con {n} carta viva, y al {rival} no te basta ninguna</numerusform>
        <numerusform>así ganas con {n} cartas vivas, y al {rival} no te basta ninguna</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>you are then one card from winning</source>
      <translation>quedas a una carta de ganar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>an empty hand shows everybody what you wait for</source>
      <translation>sin cartas en la mano todos ven qué esperas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>laying more opens ends where cards can be pressed on you</source>
      <translation>bajar más deja puntas por donde te pueden meter cartas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>cards in your hand stay hidden and free to use</source>
      <translation>en la mano tus cartas siguen ocultas y libres</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>with your hand empty, a hit on you only wins you the deal</source>
      <translation>si te encajan una con la mano vacía, ganas tú</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>{cards} can't then be pressed on you</source>
      <translation>así no te pueden meter {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>this way leaves fewer ends open</source>
      <translation>así dejas menos puntas abiertas</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>{n} of your cards then fit in melds, against {fewer} without it</source>
      <translation>
        <numerusform>así ligas {n} carta en vez de {fewer}</numerusform>
        <numerusform>así ligas {n} cartas en vez de {fewer}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>more of your cards then fit in melds</source>
      <translation>así ligas más cartas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>after taking it and discarding {card}, fewer of your cards fit in melds</source>
      <translation>si la tomas y pagas {card}, caben menos cartas tuyas en juegos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>taking it and discarding {card} gives up a card that melds</source>
      <translation>si la tomas y pagas {card} sueltas una carta que hace juego</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>after taking it and discarding {card} you couldn't meld {cards}</source>
      <translation>si la tomas y pagas {card} ya no podrías bajar {cards}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>taking it costs you the use of {n} live cards</source>
      <translation>
        <numerusform>si la tomas pierdes el uso de {n} carta viva</numerusform>
        <numerusform>si la tomas pierdes el uso de {n} cartas vivas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>taking it ties up cards, and no more of them fit in melds</source>
      <translation>tomarla te amarra cartas sin ligar ninguna más</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>{kept} belongs in a meld</source>
      <translation>{kept} ya hace juego</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>that card melds with nothing live, while {kept} waits for {cards}</source>
      <translation>esa no liga con nada vivo, y {kept} espera {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>that card is loose, while {kept} waits for {card}</source>
      <translation>esa va suelta, y {kept} espera {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>{kept} melds with something live, unlike that card</source>
      <translation>{kept} todavía puede ligar, y esa no</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>{n} live cards could share a meld with {kept}, against {fewer} with that card</source>
      <translation>
        <numerusform>{n} carta viva puede ligar con {kept}, y con esa, {fewer}</numerusform>
        <numerusform>{n} cartas vivas pueden ligar con {kept}, y con esa, {fewer}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>more live cards go with {kept}</source>
      <translation>más cartas vivas ligan con {kept}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>you can then meld {n} live cards, against {fewer} after {rival}</source>
      <translation>
        <numerusform>así puedes bajar {n} carta viva, y al {rival}, {fewer}</numerusform>
        <numerusform>así puedes bajar {n} cartas vivas, y al {rival}, {fewer}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>fewer fit after {rival}</source>
      <comment>live cards</comment>
      <translation>al {rival} te sirven menos</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>you then need {n} more cards, against {more} after {rival}</source>
      <translation>
        <numerusform>así quedas a {n} carta de ganar, y al {rival}, a {more}</numerusform>
        <numerusform>así quedas a {n} cartas de ganar, y al {rival}, a {more}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>you then need fewer cards to win</source>
      <translation>así te faltan menos cartas para ganar</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>{card} would give you {n} cards in melds, against {fewer} after {rival}</source>
      <translation>
        <numerusform>con {card} ligarías {n} carta, y al {rival}, {fewer}</numerusform>
        <numerusform>con {card} ligarías {n} cartas, y al {rival}, {fewer}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>{card} would then meld more of your cards</source>
      <translation>así ligarías más cartas con {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/hand_findings.py" />
      <source>after {rival}, fewer of your cards fit in melds</source>
      <translation>al {rival} ligas menos cartas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>lay everything</source>
      <comment>advice</comment>
      <translation>baja todo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>force it</source>
      <comment>advice</comment>
      <translation>oblígalo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>rearrange and pass</source>
      <comment>advice</comment>
      <translation>reacomoda y pasa</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>pass</source>
      <comment>advice</comment>
      <translation>pasa</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>hit with {card}</source>
      <comment>advice</comment>
      <translation>encaja {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>give {card}</source>
      <comment>advice</comment>
      <translation>da {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>discard {card}</source>
      <comment>advice</comment>
      <translation>paga {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>take it and {parting}</source>
      <comment>advice</comment>
      <translation>tómala y {parting}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>put it back and {parting}</source>
      <comment>advice</comment>
      <translation>devuélvela y {parting}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>{advice} (you can be forced)</source>
      <translation>{advice} (te pueden obligar)</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>lay nothing from your hand</source>
      <comment>advice</comment>
      <translation>no bajes nada de tu mano</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>lay all but {card}</source>
      <comment>advice</comment>
      <translation>baja todo menos {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>lay it with {cards}</source>
      <comment>advice</comment>
      <translation>bájala con {cards}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>lay it with {n} cards of yours</source>
      <translation>
        <numerusform>bájala con {n} carta de tu mano</numerusform>
        <numerusform>bájala con {n} cartas de tu mano</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>another arrangement</source>
      <comment>a rival move</comment>
      <translation>acomodarlas de otro modo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>laying more</source>
      <comment>a rival move</comment>
      <translation>bajar más</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>laying less</source>
      <comment>a rival move</comment>
      <translation>bajar menos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>laying other cards</source>
      <comment>a rival move</comment>
      <translation>bajar otras cartas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>hitting with {card}</source>
      <comment>a rival move</comment>
      <translation>encajar {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>taking it</source>
      <comment>a rival move</comment>
      <translation>tomarla</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>passing</source>
      <comment>a rival move</comment>
      <translation>pasar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>forcing it</source>
      <comment>a rival move</comment>
      <translation>obligar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>giving {card}</source>
      <comment>a rival move</comment>
      <translation>dar {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/move_words.py" />
      <source>discarding {card}</source>
      <comment>a rival move</comment>
      <translation>pagar {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Throw loose cards first</source>
      <translation>Paga primero las sueltas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>No card ever comes into your hand, so every meld starts from cards that you hold now. Keep your melds and pairs, and pay for a take with a card that goes with nothing.</source>
      <translation>A tu mano nunca entra una carta, así que todo juego nace de lo que ya tienes. Guarda tus juegos y tus pares, y paga con una carta que no ligue con nada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Count your live cards</source>
      <translation>Cuenta tus cartas vivas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>A card is live until you have seen it. A pair is worth only the live cards that would complete it, so look at the dead cards and the melds before you choose which to break.</source>
      <translation>Una carta está viva mientras no la hayas visto. Un par vale lo que las cartas vivas que lo completan: mira las muertas y los juegos antes de elegir cuál romper.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Keep a way to win</source>
      <translation>Déjate con qué ganar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Your last card must come from the table. Near the end, name the cards that would win for you, and choose the move that leaves most of them live.</source>
      <translation>La última carta tiene que venir de la mesa. Cerca del final, fíjate con cuáles ganas y elige la jugada que te deje más de ellas vivas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Take what brings you nearer</source>
      <translation>Toma lo que te acerca</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>The stock is short, and a card that you pass never comes back. If it makes a meld and you have a card to spare, take it.</source>
      <translation>El mazo es corto, y la carta que pasas ya no vuelve. Si te hace juego y te sobra con qué pagar, tómala.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Look for the win first</source>
      <translation>Primero mira si ganas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Before anything else, try the face-up card with all of your cards, in your hand and on the table. If every one of them fits a meld, lay them all: a win needs no discard.</source>
      <translation>Antes que nada, prueba la carta destapada con todas las tuyas, de la mano y de la mesa. Si todas ligan, bájalas: para ganar no se paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Don't break what works</source>
      <translation>No rompas lo que sirve</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Every take costs a discard, and ties up the cards that you lay. When that would break a meld or a better pair, let the card go.</source>
      <translation>Cada carta que tomas cuesta un pago y amarra las que bajas. Si eso te rompe un juego o un par mejor, déjala ir.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Lay no more than you must</source>
      <translation>Baja solo lo necesario</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>A card in your hand is hidden, and can still go anywhere. On the table it shows your plan, and each open end is a place where you can be forced or hit. But once every card fits, lay them all: nobody dares to hit an empty hand.</source>
      <translation>En la mano una carta está oculta y todavía puede ir a cualquier juego. En la mesa enseña tu plan, y por cada punta abierta te pueden obligar o encajar. Pero cuando ya todas ligan, bájalas: nadie se atreve a encajarle a una mano vacía.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Borrow to make room</source>
      <translation>Presta para hacer lugar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>A set of four, or a run of four or more, has a card to lend. Before you pass, see whether that card and one from your hand would meld the face-up card.</source>
      <translation>A una tercia de cuatro, o a una corrida de cuatro o más, le sobra una carta. Antes de pasar, mira si con esa y una de tu mano bajas la destapada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Discard what they passed</source>
      <translation>Paga lo que dejaron pasar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>A player who lets a card go seldom holds a pair of its rank, and can never get one. So another card of that rank is safer, though it may still fit a run.</source>
      <translation>Quien deja ir una carta rara vez tiene un par de ese número, y ya no puede conseguirlo. Por eso otra igual es más segura, aunque todavía podría servirle en una corrida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Never feed an open meld</source>
      <translation>No alimentes un juego abierto</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>A card that fits an opponent's meld is theirs for the taking, and the fewer cards they hold, the likelier it wins. Keep it, or take it before it reaches them.</source>
      <translation>La carta que embona en el juego de un rival es suya si la quiere, y entre menos cartas tenga, más fácil es que gane con ella. Guárdala, o tómala antes de que le llegue.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Keep what they may need</source>
      <translation>Guarda lo que les puede servir</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>An opponent needs two cards to meld yours. Count the unseen pairs that would do it: a card whose neighbours and twins you have seen is safe, and a fresh middle card is not.</source>
      <translation>Un rival necesita dos cartas para bajar la tuya. Cuenta los pares no vistos que le servirían: si ya viste sus vecinas y sus iguales, es segura; una de en medio que nadie ha tocado, no.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Pass where you can't be forced</source>
      <translation>Pasa sin que te puedan obligar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>If you pass a card that fits one of your melds, you can be made to take it and discard. You may rearrange as you pass: move the end card to another meld, and it no longer fits.</source>
      <translation>Si pasas una carta que embona en un juego tuyo, te pueden obligar a tomarla y pagar. Al pasar puedes reacomodar: lleva la carta de la punta a otro juego, y ya no embona.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Force or hit when it hurts</source>
      <translation>Obliga o encaja cuando duela</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>A forced or hit player must discard, which breaks a hand that was nearly ready. But the card also counts towards their goal, so don't press a player who has cards to spare.</source>
      <translation>El obligado o encajado tiene que pagar, y eso rompe una mano casi lista. Pero la carta también le cuenta para ganar: no se la metas a quien le sobran cartas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>Play for the draw</source>
      <translation>Juega a tablas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/principles.py" />
      <source>When your hand needs more than the stock is likely to bring, you can hardly win. Then every discard is a risk with nothing to gain: pass, and let the stock run out.</source>
      <translation>Si a tu mano le falta más de lo que el mazo puede traer, difícilmente ganas. Entonces cada pago es un riesgo sin premio: pasa, y deja que se acabe el mazo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>it feeds an open meld</source>
      <translation>alimenta un juego abierto</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>your discard is risky</source>
      <translation>la que pagas es arriesgada</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>your discard is riskier</source>
      <translation>la que pagas es más arriesgada</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>it is riskier</source>
      <translation>arriesgas más</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>an opponent may use your discard</source>
      <translation>tu pago le puede servir a un rival</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>your discard fits a meld too</source>
      <translation>la que pagas también cabe en un juego</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>you could use your discard</source>
      <translation>la que pagas te podría servir</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>you meld fewer cards</source>
      <translation>ligas menos cartas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>it is slower</source>
      <translation>avanzas menos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>{advice}, since {why}, though {drawback}</source>
      <translation>{advice}, porque {why}, aunque {drawback}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>{advice}, since {why}</source>
      <translation>{advice}, porque {why}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>Stop the leader of the match: {advice}, since they may use {kept}.</source>
      <translation>Frena al que va ganando: {advice}, porque le puede servir {kept}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>No simple rule decides: {advice}, which plays out better than {rival}.</source>
      <translation>Aquí no hay regla sencilla: {advice}, que a la larga sale mejor que {rival}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>A win is worth the risk: {advice}, though {rival} loses less often.</source>
      <translation>Ganar vale el riesgo: {advice}, aunque al {rival} pierdes menos veces.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>You have one move: {advice}.</source>
      <translation>Solo hay una jugada: {advice}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>Pass, since forcing it would hand your opponent the deal.</source>
      <translation>Pasa, porque si lo obligas le regalas la partida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/reasons.py" />
      <source>Pass, since you can't meld {card}.</source>
      <translation>Pasa, porque no puedes bajar {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>{kept} would win for an opponent</source>
      <translation>un rival ganaría con {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>{kept} fits an opponent's meld</source>
      <translation>{kept} embona en el juego de un rival</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>taking it and discarding {kept} feeds an opponent's meld</source>
      <translation>tomarla y pagar {kept} alimenta el juego de un rival</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>nobody can meld that card, unlike {kept}</source>
      <translation>esa nadie la puede bajar, y {kept} sí podría servirles</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>the next player let {twin} go</source>
      <translation>el que sigue dejó ir {twin}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>{passed}, but nothing like {kept}</source>
      <translation>{passed}, pero nada como {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>fewer possible pairs meld with that card than with {kept}</source>
      <translation>con esa ligan menos pares posibles que con {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>{kept} is riskier</source>
      <translation>con {kept} arriesgas más</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>an opponent may be waiting to win with {kept}</source>
      <translation>un rival puede estar esperando {kept} para ganar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>an opponent may be waiting for {kept}</source>
      <translation>un rival puede estar esperando {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>taking it and discarding {kept} may feed an opponent</source>
      <translation>tomarla y pagar {kept} puede servirle a un rival</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>an opponent is likelier to hold cards that meld with {kept}</source>
      <translation>es más probable que un rival tenga con qué hacer juego con {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>an opponent may want it</source>
      <translation>un rival la puede querer</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>you can hardly win, and {rival} loses more often</source>
      <translation>difícilmente ganas, y al {rival} pierdes más veces</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>{rival} adds more losses than wins</source>
      <translation>{rival} trae más derrotas que victorias</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>you can hardly win, and a discard only helps the others</source>
      <translation>casi no puedes ganar, y pagar una carta solo ayuda a los demás</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>that card would complete their melds</source>
      <translation>esa carta le completaría sus juegos</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>they must then give up one of their {n} cards</source>
      <translation>
        <numerusform>tiene que soltar su última carta</numerusform>
        <numerusform>tiene que soltar una de sus {n} cartas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>they didn't want it, and {must}</source>
      <translation>no la quería, y {must}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>they must then discard</source>
      <translation>tiene que pagar</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>{rival} brings them to {n} melded cards of {goal}</source>
      <translation>
        <numerusform>al {rival} le dejas {n} carta en la mesa, de {goal}</numerusform>
        <numerusform>al {rival} le dejas {n} cartas en la mesa, de {goal}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>pressing adds a card to their melds</source>
      <translation>metérsela le suma una carta a sus juegos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/bot/table_findings.py" />
      <source>{card} then fits none of your melds, and costs you no discard</source>
      <translation>así {card} ya no embona en tus juegos, y no te cuesta un pago</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/kit.py" />
      <source>Win</source>
      <comment>verb, on a button</comment>
      <translation>Ganar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/kit.py" />
      <source>Force</source>
      <translation>Obligar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/kit.py" />
      <source>Pass</source>
      <translation>Pasar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>Classic Conquian</source>
      <translation>Conquián clásico</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>Mexican Conquian</source>
      <translation>Conquián mexicano</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>Counters</source>
      <translation>Fichas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>Won, less those that you paid</source>
      <translation>Las que cobraste, menos las que pagaste</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/course.py" />
      <source>The first to win three deals wins the match.</source>
      <translation>Gana el primero que se lleve tres partidas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Arm twister</source>
      <translation>A la fuerza</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Force a card, and win with the discard that it costs them.</source>
      <translation>Obliga a tu rival y gana con la carta que tenga que pagar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Good neighbour</source>
      <translation>Buen vecino</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Win by borrowing a card from one of your melds.</source>
      <translation>Gana sacando una carta de uno de tus juegos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Twice borrowed</source>
      <translation>Doble préstamo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Win a deal in which you borrow from your melds twice.</source>
      <translation>Gana una partida sacando cartas de tus juegos dos veces.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Side step</source>
      <translation>El quiebre</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Rearrange your melds as you pass, so that you can't be forced.</source>
      <translation>Reacomoda tus juegos al pasar, para que no te obliguen.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Direct hit</source>
      <translation>En el blanco</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Win a deal in which you hit an opponent's meld.</source>
      <translation>Gana una partida en la que le encajes una carta a tu rival.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>All at once</source>
      <translation>De un jalón</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Win by laying your whole hand in one turn.</source>
      <translation>Gana bajando toda tu mano en un solo turno.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>The long road</source>
      <translation>Camino largo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Win with a run of seven cards or more.</source>
      <translation>Gana con una corrida de siete cartas o más.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Birds of a feather</source>
      <translation>Puras tercias</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Win with sets alone.</source>
      <translation>Gana sin una sola corrida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Two colours</source>
      <translation>A dos palos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Win with cards of no more than two suits.</source>
      <translation>Gana con cartas de dos palos, cuando mucho.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>The last word</source>
      <translation>La última palabra</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Win when the stock has run out.</source>
      <translation>Gana cuando ya se acabó el mazo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>By a whisker</source>
      <translation>Por un pelito</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Win while an opponent has melded their whole hand.</source>
      <translation>Gana cuando un rival ya bajó toda su mano.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Thank you</source>
      <translation>¡Gracias!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/feats.py" />
      <source>Win with a card that an opponent forces on you.</source>
      <translation>Gana con la carta que te obligaron a tomar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>In a real game you may let it go, but this card helps you. Try laying it.</source>
      <translation>En una partida de verdad puedes dejarla ir, pero esta te sirve. Bájala.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Your first cards</source>
      <translation>Tus primeras cartas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Three cards in a row in one suit make a meld, which you lay on the table. Move {first} to “New meld”, and add {second} and {third}. Then discard: throw away any one card, onto “Discard here”.</source>
      <translation>Tres cartas seguidas del mismo palo hacen un juego, y los juegos se bajan a la mesa. Lleva {first} a “Baja aquí”, y agrega {second} y {third}. Luego paga, o sea, tira una carta cualquiera en “Paga aquí”.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>You win by being the first to lay all your cards on the table. The face-down pile is the stock. Click it, or press Space, to turn up its top card.</source>
      <translation>Gana quien baja primero todas sus cartas a la mesa. Las cartas boca abajo son el mazo. Haz clic en él, o presiona Espacio, para destapar la de arriba.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Well done. A meld in one suit is called a run. A turned card never goes into your hand: you meld it at once, or let it go.</source>
      <translation>¡Eso! Un juego de un solo palo se llama corrida. La carta destapada nunca entra a tu mano: o la bajas en el acto o la dejas ir.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Sets</source>
      <translation>Las tercias</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Three or four cards of one rank are the other kind of meld: a set. Meld {card} with its two fellows from your hand. Then discard.</source>
      <translation>Tres o cuatro cartas del mismo número también son juego: una tercia. Baja {card} con sus dos iguales de tu mano. Luego paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Runs and sets are all the melds there are. You can add to yours on later turns.</source>
      <translation>No hay más juegos que corridas y tercias. A los tuyos puedes agregarles cartas después.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Passing</source>
      <translation>Pasar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>This card makes no meld with yours, so let it go: that is a pass. Click the stock again, or press Space, and your opponent may try the card.</source>
      <translation>Esta carta no hace juego con las tuyas, así que déjala ir: eso es pasar. Haz clic otra vez en el mazo, o presiona Espacio, y le toca probarla a tu rival.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Nothing in your hand goes with this card. Pass it.</source>
      <translation>No va con nada de tu mano. Pasa.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Nobody wanted it, so it is dead: out of the game. Your opponent turned the next and passed it to you. It fits! The pack has no eights or nines, so {card} follows the seven. Meld it, then discard.</source>
      <translation>Nadie la quiso, así que quedó muerta. Tu rival destapó otra y te la pasó. ¡Te sirve! Como no hay ochos ni nueves, después del siete va {card}. Baja la corrida y paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>That's the rhythm of the game: pass what you can't use, and take what you can.</source>
      <translation>Ese es el ritmo del juego: pasa lo que no te sirve y toma lo que sí.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>You are dealt {size} cards, but you win by melding {goal}: the last must come from the table. Your opponent has just discarded {card}, and it makes a run with your last two. Meld all three.</source>
      <translation>Te dan {size} cartas, pero ganas con {goal}: la última tiene que salir de la mesa. Tu rival acaba de pagar con {card}, que hace corrida con las dos que te quedan. Baja las tres.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>You won! Each of the others pays you a counter, which is how the score is kept. If the stock runs out first, nobody wins.</source>
      <translation>¡Ganaste! Cobras una ficha a cada uno: así se lleva la cuenta. Si antes se acaba el mazo, son tablas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>You won! Each of the others pays you a counter, which is how the score is kept. If the stock runs out first, the smallest hand wins.</source>
      <translation>¡Ganaste! Cobras una ficha a cada uno: así se lleva la cuenta. Si antes se acaba el mazo, gana quien tenga menos cartas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>The winning card</source>
      <translation>La carta del gane</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Don't let it go! This card wins the deal.</source>
      <translation>¡No la dejes ir! Con esta carta ganas la partida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>The exchange</source>
      <translation>El cambio</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Each deal opens with the exchange: everybody gives one card to the next player. Move the one that goes with nothing to your opponent.</source>
      <translation>Cada partida empieza con el cambio: todos le dan una carta al que sigue. Dale a tu rival la que no va con nada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>That card has a neighbour in your hand, but {card} has none.</source>
      <translation>Esa carta tiene compañera en tu mano; {card} no tiene ninguna.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>You were given {card}. From here you play as you know: meld the face-up card, then discard.</source>
      <translation>Te dieron {card}. Lo demás ya lo sabes: baja la carta destapada y luego paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Remember the card that you gave: you know who holds it.</source>
      <translation>Acuérdate de la carta que diste: ya sabes quién la trae.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Borrowing</source>
      <translation>Sacar de un juego</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>You may rearrange your own melds. Borrow {first} from your set, and make a run with {second} and {third}. Then discard.</source>
      <translation>Puedes reacomodar tus juegos. Saca {first} de tu tercia y arma una corrida con {second} y {third}. Luego paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Good. Any meld of yours can lend a card, as long as what stays is still a meld.</source>
      <translation>Bien. Cualquier juego tuyo puede prestar una carta, mientras lo que quede siga siendo juego.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Forcing</source>
      <translation>Obligar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Your opponent passed a card that fits their own meld, so as not to discard. You may make them take it, and give up a card: that is a force. Press Force.</source>
      <translation>Tu rival pasó una carta que embona en su juego, para no tener que pagar. Puedes hacer que la tome y suelte otra: eso es obligar. Presiona Obligar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>That would let them keep the hand that they want. Try Force.</source>
      <translation>Así se quedaría con las cartas que quiere. Prueba con Obligar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>They had to break up a pair. Beware: you can be forced in just the same way.</source>
      <translation>Tuvo que romper un par. Ojo: a ti te pueden obligar igual.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Hitting</source>
      <translation>Encajar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>Meld the three sevens. Then, instead of discarding to the pile, move {card} onto your opponent's run. That is a hit.</source>
      <translation>Baja los tres sietes. Luego, en vez de pagar al montón, pon {card} en la corrida de tu rival. Eso es encajar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>That is allowed, but try a hit: meld the sevens, and put {card} on their run.</source>
      <translation>Se vale, pero prueba a encajar: baja los sietes y pon {card} en su corrida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/lessons.py" />
      <source>A hit makes them discard. Never hit a player who has no cards left: they would win.</source>
      <translation>Al encajarle una carta, tiene que pagar. Nunca se la encajes a quien ya no tiene cartas: ganaría.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>The aim</source>
      <translation>El objetivo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>Be the first to meld your whole hand and one card more. You never draw: a card from the table is melded at once, or passed on.</source>
      <translation>Baja todas tus cartas y una más antes que nadie. Nunca se roba: la carta de la mesa se baja de una vez o se deja pasar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>Cards dealt to each player: {dealt}. Cards melded to win: {goal}.</source>
      <translation>Se reparten {dealt} cartas a cada quien, y gana quien baja {goal}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>Melds</source>
      <translation>Los juegos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>A set is three or four cards of one rank. A run is three or more cards in a row in one suit. The pack has forty cards: the ace is low, and the jack follows the seven. A Spanish deck numbers the jack, knight and king 10, 11 and 12.</source>
      <translation>Una tercia son tres cartas del mismo número, y admite una cuarta. Una corrida son tres o más cartas seguidas del mismo palo. La baraja tiene cuarenta cartas: el as es la más baja, y después del siete va la sota. En la baraja española, la sota, el caballo y el rey llevan el 10, el 11 y el 12.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>Before the first card is turned, everybody gives one card to the next player.</source>
      <translation>Antes de destapar la primera carta, cada quien le da una a quien sigue.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>Take or pass</source>
      <translation>Tomar o pasar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>One card lies face up, and is offered to each player in turn. To take it, meld it with cards from your hand or your melds. Then discard one card, which is offered to the others.</source>
      <translation>Hay una carta destapada, que se ofrece por turnos a cada jugador. Para tomarla, bájala con cartas de tu mano o de tus juegos. Luego paga: tira una carta, que se ofrece a los demás.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>If you pass, you discard nothing, though you may lay down melds that you hold. A card that everybody passes is dead, and the next is turned from the stock.</source>
      <translation>Si pasas, no pagas, aunque puedes bajar los juegos que tengas. La carta que todos pasan queda muerta, y se destapa la siguiente del mazo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>You may split and join your own melds, as long as every melded card ends in a meld. Here a set of four has lent a card to a run.</source>
      <translation>Puedes partir y juntar tus propios juegos, siempre que cada carta bajada quede en alguno. Aquí, un juego de cuatro cartas iguales le prestó una a una corrida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>If you pass a card that fits one of your melds, the next player may force you to take it. That costs you a discard, which can ruin a waiting hand.</source>
      <translation>Si pasas una carta que embona en uno de tus juegos, quien sigue te puede obligar a tomarla. Entonces tienes que pagar, y eso puede echar a perder una mano casi lista.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>You may put your discard on a meld of the next player that it fits. Their whole turn is then one discard. But if their hand is empty, your card wins them the deal.</source>
      <translation>Si la carta con que vas a pagar embona en un juego del siguiente jugador, puedes ponérsela ahí: eso es encajar. En su turno él solo podrá tirar una de las suyas. Pero si ya no tiene cartas, con la tuya gana la partida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>The end</source>
      <translation>El final</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>With your whole hand melded you play on, and wait for one more card. The winner gets a counter from each player, and the pool. If the stock runs out first, the deal is drawn, and everybody pays a counter into the pool.</source>
      <translation>Si ya bajaste todas tus cartas, sigues jugando, en espera de una más. Quien gana se lleva una ficha de cada jugador, y el pozo. Si el mazo se acaba antes, son tablas y cada quien pone una ficha en el pozo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>The match</source>
      <comment>rules</comment>
      <translation>El encuentro</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/rules.py" />
      <source>The first player to win the agreed number of deals wins the match, whoever has the most counters. A drawn deal counts for nobody.</source>
      <translation>Gana el encuentro quien gane primero las partidas acordadas, sin importar quién tenga más fichas. Las tablas no cuentan para nadie.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>A safe discard</source>
      <translation>Un pago seguro</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>Your discard is offered to your opponent, so look at their melds first. Meld the three sevens, then discard a card that fits neither of theirs.</source>
      <translation>Lo que pagas se le ofrece a tu rival, así que mira antes sus juegos. Baja los tres sietes y paga con una carta que no embone en ninguno.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>Take the seven, and keep what fits their melds: {card} fits nothing.</source>
      <translation>Toma el siete y guarda lo que embona en sus juegos: {card} no embona en nada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>Safest of all is a card whose neighbours are dead, or like one that they have passed.</source>
      <translation>Lo más seguro es una carta cuyas vecinas ya murieron, o parecida a una que tu rival pasó.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>Holding back</source>
      <translation>Guardarse cartas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>You could lay five cards here, but a meld on the table shows your plan. Lay only three, with {card} among them. Then discard.</source>
      <translation>Aquí podrías bajar cinco cartas, pero lo que bajas enseña tu plan. Baja solo tres, contando {card}. Luego paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>Take the card with just two of yours. The others can come down later.</source>
      <translation>Toma la carta con solo dos de las tuyas. Las demás pueden bajar después.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>Cards in your hand can still go into any meld, and leave you something to discard.</source>
      <translation>Las cartas en tu mano todavía pueden ir a cualquier juego, y te dejan con qué pagar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>Dodging a force</source>
      <translation>Evitar que te obliguen</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>Any king wins for you. But {card} fits your run, so you could be forced to take it and discard a king. Move {end} to your set, then pass.</source>
      <translation>Con cualquier rey ganas. Pero {card} embona en tu corrida: te pueden obligar y tendrías que pagar un rey. Lleva {end} a tu tercia y pasa.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>That would cost you a king. First move {card} to your set.</source>
      <translation>Eso te costaría un rey. Primero lleva {card} a tu tercia.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/strategy.py" />
      <source>The card no longer fits, so nobody can force it on you. That is fair play.</source>
      <translation>La carta ya no embona, así que nadie te puede obligar. Es juego limpio.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/whole_deal.py" />
      <source>First the exchange: give away a card that goes with none of your others.</source>
      <translation>Primero el cambio: da una carta que no vaya con ninguna otra.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/whole_deal.py" />
      <source>You were hit, so you must discard. Keep the cards that go together.</source>
      <translation>Te encajaron una carta, y te toca pagar. Quédate con las que van juntas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/whole_deal.py" />
      <source>This card wins! Meld it with all the cards that you have left.</source>
      <translation>¡Con esta ganas! Bájala con todas las que te quedan.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/whole_deal.py" />
      <source>You are forced: meld this card, then discard the one that you need least.</source>
      <translation>Te obligaron: baja esta carta y paga con la que menos te sirva.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/whole_deal.py" />
      <source>You can meld this card. Take it, then discard one that goes with nothing. You have melded {count} of {goal}.</source>
      <translation>Esta carta te sirve. Bájala y paga con una que no vaya con nada. Llevas {count} de {goal}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/whole_deal.py" />
      <source>This card fits their meld. Force it on them, and they must discard.</source>
      <translation>Esta carta embona en su juego. Oblígalo, y tendrá que pagar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/whole_deal.py" />
      <source>This card is of no use to you. Pass it.</source>
      <translation>Esta no te sirve. Pasa.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/whole_deal.py" />
      <source>A whole deal</source>
      <translation>Una partida completa</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/lessons/whole_deal.py" />
      <source>That was a whole deal, from the first card to the last. You know the game!</source>
      <translation>Jugaste una partida completa, de principio a fin. ¡Ya sabes jugar!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/game.py" />
      <source>Conquian</source>
      <translation>Conquián</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>First to {n} wins</source>
      <translation>
        <numerusform>A {n} victoria</numerusform>
        <numerusform>A {n} victorias</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>No match: play on</source>
      <translation>Sin límite de partidas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Cards in a hand</source>
      <translation>Cartas por jugador</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>You win by melding one card more than this.</source>
      <translation>Ganas al bajar este número de cartas y una más.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Exchange</source>
      <comment>house rule</comment>
      <translation>Cambio</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Before play, everybody gives one card to the next player.</source>
      <translation>Antes de empezar, cada quien le da una carta a quien sigue.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Upcard</source>
      <translation>Carta de salida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>The dealer turns the first card, and is the last to be offered it.</source>
      <translation>Quien reparte destapa la primera carta, pero decide al final.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Pass a card that fits your meld, and you can be made to take it.</source>
      <translation>Si pasas una carta que embona en tu juego, te pueden obligar a tomarla.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>A discard may go on the next player's meld, which makes them discard.</source>
      <translation>En vez de tirar tu carta al centro, puedes ponerla en un juego del siguiente jugador. En su turno él solo podrá tirar una de las suyas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Longest run</source>
      <translation>Corrida más larga</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>A longer stretch of one suit must lie as two runs.</source>
      <translation>Si hay más cartas seguidas de un palo, se parten en dos corridas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Fewest cards wins</source>
      <translation>Gana quien tenga menos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>When the stock runs out, the smallest hand wins.</source>
      <translation>Si se acaba el mazo, gana quien tenga menos cartas en la mano.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Deals to win a match</source>
      <translation>Partidas para ganar el encuentro</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>The first to win this many deals wins the match. With 0, play has no end.</source>
      <translation>Gana el encuentro quien gane primero estas partidas. Con 0, se juega sin límite.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Classic</source>
      <translation>Clásico</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Two players, ten cards each. The first to meld eleven wins.</source>
      <translation>Dos jugadores, con diez cartas cada uno. Gana quien baje once primero.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Mexican</source>
      <translation>Mexicano</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Two to four players, smaller hands, and an exchange before play.</source>
      <translation>De dos a cuatro jugadores, con menos cartas y un cambio antes de empezar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>Mexican, nine cards</source>
      <translation>Mexicano de nueve cartas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/options.py" />
      <source>The Mexican game for two or three, with nine cards each. Meld ten to win.</source>
      <translation>El mexicano para dos o tres, con nueve cartas por cabeza. Gana quien baja diez.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>With {players} players, “hand_size” can be {most} at most.</source>
      <translation>Con {players} jugadores, “hand_size” no puede pasar de {most}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>First choose a card to give to the next player.</source>
      <translation>Primero elige una carta para dársela a quien sigue.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>There is no exchange now.</source>
      <translation>Ahora no hay cambio.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>You have been forced, so you must take the card.</source>
      <translation>Te obligaron, así que tienes que tomar la carta.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>You have been hit, so your whole turn is one discard.</source>
      <translation>Te encajaron una carta, así que en este turno solo pagas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>You can discard only after melding the face-up card.</source>
      <translation>Solo puedes pagar después de bajar la carta destapada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>This card isn't offered to you. You can only force it or let it go.</source>
      <translation>Esta carta no te toca. Solo puedes obligar o dejarla ir.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>Forcing is not played at this table.</source>
      <translation>En esta mesa no se vale obligar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>You can force only a card that was just passed and fits that player's meld.</source>
      <translation>Solo puedes obligar a quien acaba de pasar una carta que embona en su juego.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>Hitting is not played at this table.</source>
      <translation>En esta mesa no se vale encajar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>The next player has no such meld to hit.</source>
      <translation>Quien sigue no tiene ese juego, así que no puedes encajar ahí.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>You can't hit with {card}: it doesn't fit that meld.</source>
      <translation>No puedes encajar {card}: no embona en ese juego.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>A meld needs at least three cards.</source>
      <translation>Un juego necesita al menos tres cartas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>The longest run allowed is {longest}. Split it into two runs.</source>
      <translation>Una corrida no puede pasar de {longest} cartas. Pártela en dos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>These cards are neither a set nor a run: {cards}.</source>
      <translation>Estas cartas no son tercia ni corrida: {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>You can't meld {card} twice.</source>
      <translation>No puedes bajar {card} dos veces.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>Melded cards stay on the table, so {card} must lie in a meld.</source>
      <translation>Lo que se baja se queda en la mesa, así que {card} debe ir en un juego.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>To take {card}, you must meld it at once.</source>
      <translation>Para tomar {card}, tienes que bajar esa carta de una vez.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>You can't meld {card} and pass it too.</source>
      <translation>No puedes bajar {card} y pasar esa misma carta.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>After taking a card, you must discard one from your hand.</source>
      <translation>Después de tomar una carta, tienes que pagar una de tu mano.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/rules/reasons.py" />
      <source>These melds win the deal, so there is no discard.</source>
      <translation>Con estos juegos ganas la partida, así que ya no pagas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>The face-up card never goes into a hand. Meld it at once, or pass.</source>
      <translation>La carta destapada nunca va a la mano. Bájala de una vez o pasa.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>Nobody draws in Conquian: the stock's cards are turned face up, one by one.</source>
      <translation>En el conquián nadie roba: las cartas del mazo se destapan una por una.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>Cards that everybody passed are out of play for good.</source>
      <translation>Las cartas que todos pasaron ya no vuelven a jugar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>You can't take cards from another player's melds.</source>
      <translation>No puedes tomar cartas de los juegos de otro jugador.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>A discard goes face up, on the empty place beside the stock.</source>
      <translation>Se paga boca arriba, en el lugar vacío junto al mazo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>First give a card to the player who comes after you.</source>
      <translation>Primero dale una carta a quien juega después de ti.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>You can hit only the player who comes after you.</source>
      <translation>Solo puedes encajarle una carta a quien juega después de ti.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>You have melded this card. Reset the turn if you would rather pass it.</source>
      <translation>Ya bajaste esta carta. Si prefieres pasarla, presiona Reiniciar turno.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>New meld</source>
      <translation>Baja aquí</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>Add to this meld</source>
      <translation>Embonar aquí</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>Take back</source>
      <translation>Regresar a la mano</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>Give this card</source>
      <translation>Dar esta carta</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>Put back</source>
      <translation>Devolver</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>Discard</source>
      <translation>Pagar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>Hit</source>
      <translation>Encajar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>Lay down and pass</source>
      <translation>Bajar y pasar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/draft.py" />
      <source>{count} of {goal}</source>
      <translation>{count} de {goal}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/groups.py" />
      <source>A meld is cards of one rank, or cards in a row in one suit.</source>
      <translation>Un juego lleva cartas del mismo número, o seguidas y del mismo palo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/groups.py" />
      <source>A set of three can't lend a card.</source>
      <translation>Una tercia de solo tres cartas no puede prestar ninguna.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/groups.py" />
      <source>A run can lend a card only if each part that is left has three or more.</source>
      <translation>Una corrida solo presta una carta si cada parte que queda tiene tres o más.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/groups.py" />
      <source>You don't have the cards to make a meld of that.</source>
      <translation>No tienes las cartas para hacer juego con eso.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>One card to go</source>
      <translation>A una carta</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>Give {card}.</source>
      <comment>name of a move</comment>
      <translation>Dar {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>Force {card}.</source>
      <comment>name of a move</comment>
      <translation>Obligar a tomar {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>Discard {card}.</source>
      <comment>name of a move</comment>
      <translation>Pagar {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>Pass {card}.</source>
      <comment>name of a move</comment>
      <translation>Dejar pasar {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>Meld the card and win.</source>
      <comment>name of a move</comment>
      <translation>Bajar la carta y ganar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>Hit with {card}.</source>
      <comment>name of a move</comment>
      <translation>Encajar {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>Make {cards}.</source>
      <comment>name of a move</comment>
      <translation>Formar {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>1 into the pool</source>
      <translation>1 al pozo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>1 from each, and the pool's {pool}</source>
      <translation>1 de cada quien y {pool} del pozo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>1 from each player</source>
      <translation>1 de cada quien</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{n} counters</source>
      <translation>
        <numerusform>{n} ficha</numerusform>
        <numerusform>{n} fichas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You turned up {card}.</source>
      <translation>Destapaste {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} turned up {card}.</source>
      <translation>{name} destapó {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You dealt.</source>
      <translation>Repartiste.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} dealt.</source>
      <translation>{name} repartió.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You chose a card to give.</source>
      <translation>Elegiste tu carta para el cambio.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} chose a card to give.</source>
      <translation>{name} eligió su carta para el cambio.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You gave {gave} and got {got}.</source>
      <translation>Diste {gave} y recibiste {got}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} gave {gave} and got {got}.</source>
      <translation>{name} dio {gave} y recibió {got}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You melded {card}.</source>
      <translation>Bajaste {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} melded {card}.</source>
      <translation>{name} bajó {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You hit {victim} with {card}.</source>
      <translation>Le encajaste {card} a {victim}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} hit you with {card}.</source>
      <translation>{name} te encajó {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} hit {victim} with {card}.</source>
      <translation>{name} le encajó {card} a {victim}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>Hit!</source>
      <translation>¡Te la encajo!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You discarded {card}.</source>
      <translation>Pagaste {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} discarded {card}.</source>
      <translation>{name} pagó {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You didn't force {card}.</source>
      <translation>No obligaste a tomar {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} didn't force {card}.</source>
      <translation>{name} no obligó a tomar {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You passed {card}.</source>
      <translation>Dejaste pasar {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} passed {card}.</source>
      <translation>{name} dejó pasar {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You laid down and passed {card}.</source>
      <translation>Bajaste juego y dejaste pasar {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} laid down and passed {card}.</source>
      <translation>{name} bajó juego y dejó pasar {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>Pass</source>
      <comment>spoken</comment>
      <translation>Paso</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You forced {victim} to take {card}.</source>
      <translation>Obligaste a {victim} a tomar {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} forced you to take {card}.</source>
      <translation>{name} te obligó a tomar {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} forced {victim} to take {card}.</source>
      <translation>{name} obligó a {victim} a tomar {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>Forced!</source>
      <translation>¡Te obligo!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>The stock ran out, so the deal is drawn. The players put {paid} in the pool, making {pool}.</source>
      <translation>Se acabó el mazo: tablas. Entre todos ponen {paid} en el pozo, que ahora tiene {pool}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You won with the smallest hand.</source>
      <translation>Ganaste por tener menos cartas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} won with the smallest hand.</source>
      <translation>{name} ganó por tener menos cartas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>You won the deal!</source>
      <translation>¡Ganaste la partida!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>{name} won the deal.</source>
      <translation>{name} ganó la partida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/narrator.py" />
      <source>I win!</source>
      <translation>¡Gané!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/piles.py" />
      <source>For {name}</source>
      <translation>Para {name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/piles.py" />
      <source>From {name}</source>
      <translation>De {name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/piles.py" />
      <source>Not a meld yet</source>
      <translation>Aún no es juego</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/piles.py" />
      <source>Face up</source>
      <translation>Destapada</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/piles.py" />
      <source>Discard here</source>
      <translation>Paga aquí</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/piles.py" />
      <source>Dead: {count}</source>
      <translation>Muertas: {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>This card wins the deal! Choose the meld beside it.</source>
      <translation>¡Con esta carta ganas! Elige el juego a su lado.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>Careful: with these melds you could never reach {goal}. Reset to undo.</source>
      <translation>Ojo: con estos juegos nunca llegarías a {goal}. Para deshacerlos, presiona Reiniciar turno.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>Now discard, or hit an opponent's meld with a card that fits it.</source>
      <translation>Ahora paga, o encájale a tu rival una carta que le embone.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>Now discard: move a card from your hand to “Discard here”.</source>
      <translation>Ahora paga: lleva una carta de tu mano a “Paga aquí”.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>Add cards until every meld has at least three.</source>
      <translation>Agrega cartas hasta que cada juego tenga al menos tres.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>Now meld the face-up card too.</source>
      <translation>Ahora baja también la carta destapada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>Meld the face-up card too, or leave these down and pass.</source>
      <translation>Baja también la carta destapada, o deja estas en la mesa y pasa.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>You can leave these down and pass.</source>
      <translation>Puedes dejar estas cartas en la mesa y pasar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>You could force it, but that would hand {name} the deal.</source>
      <translation>Podrías obligar, pero le regalarías la partida a {name}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>{name} can use it: force them to take it and discard, or pass.</source>
      <translation>La carta le embona a {name}: puedes obligar a que la tome y pague, o pasar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>You can meld it, force {name} to take it, or pass.</source>
      <translation>Puedes bajarla, obligar a {name} a tomarla o pasar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>Meld it if you can, force {name} to take it, or pass.</source>
      <translation>Bájala si te sirve, obliga a {name} a tomarla o pasa.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>Meld {card} if you can, or pass.</source>
      <translation>Si te sirve {card}, baja tu juego; si no, pasa.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>You can't meld {card}. Turn the stock to pass it.</source>
      <translation>No te sirve {card}. Toca el mazo para pasar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>You can meld it: choose a meld beside it, or lay the cards. Or pass.</source>
      <translation>Te sirve: elige un juego a su lado o baja las cartas. O pasa.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>You can meld {card}: find the way, or pass.</source>
      <translation>Te sirve {card}: busca cómo, o pasa.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>Choose a card, and give it to {name}.</source>
      <translation>Escoge una carta y dásela a {name}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>You must discard: move a card to “Discard here”.</source>
      <translation>Tienes que pagar: lleva una carta a “Paga aquí”.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>You must meld the face-up card: choose a meld beside it, or lay it.</source>
      <translation>Tienes que bajar esa carta: elige un juego a su lado o acomódala tú.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/conquian/table/prompts.py" />
      <source>You must meld the face-up card.</source>
      <translation>Tienes que bajar esa carta.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Keep your live pairs</source>
      <translation>Cuida tus pares vivos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>A pair is worth as much as the unseen cards that complete it. A 5 and 6 of one suit wait for four cards, but a 5 and 7 for only two, and a pair whose cards are all gone waits for none. Break the pair with the fewest, and leave your melds whole.</source>
      <translation>Un par vale tanto como las cartas sin ver que lo completan. Un 5 y un 6 del mismo palo esperan cuatro cartas; un 5 y un 7, solo dos; y un par cuyas cartas ya salieron, ninguna. Rompe el par que tenga menos, y no toques tus juegos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Throw the loneliest card</source>
      <translation>Paga la carta más sola</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>A card that pairs with nothing needs two more to make a meld, so it goes first. A second copy of a card is nearly as lonely. Between two such cards, keep the one with more neighbours still unseen.</source>
      <translation>Una carta que no hace par con nada necesita otras dos para hacer juego, así que se va primero. Una carta repetida está casi igual de sola. Entre dos así, quédate con la que tenga más vecinas sin ver.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Build your opening</source>
      <translation>Junta para bajarte</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Until you are down, your melds must add up to the opening. Three kings bring 30 points, and three twos only 6. So keep high cards while you are short, and change your mind once you have enough.</source>
      <translation>Mientras no te bajes, tus juegos tienen que sumar los puntos que se piden. Tres reyes dan 30, y tres doses, apenas 6. Guarda las altas mientras te falten puntos, y cambia de idea cuando ya te alcance.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Count your ways out</source>
      <translation>Cuenta con qué cierras</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Near the end, count the unseen cards that would take you out, and keep the hand with the most. You need three cards to pick up a discard: a pair, and one to throw. When you can go out, it is nearly always right to.</source>
      <translation>Cerca del final, cuenta las cartas sin ver con las que cerrarías, y quédate con la mano que tenga más. Para recoger necesitas tres cartas: un par y una para pagar. Si puedes cerrar, casi siempre conviene.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Use the table</source>
      <translation>Aprovecha la mesa</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Once you are down, every meld on the table is yours to add to. A card that fits one is as good as gone, so never discard it, and lay it off before somebody goes out. A card that is one step from a run is worth keeping too.</source>
      <translation>Ya que te bajaste, puedes embonar en cualquier juego de la mesa. Una carta que embona es como si ya no la tuvieras: no la pagues, y embónala antes de que alguien cierre. También vale guardar la que queda a un paso de una corrida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Weigh the sure card</source>
      <translation>Valora la carta segura</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>A discard that melds two of your loose cards does for certain what most draws won't, so pick it up. One that only lengthens a meld in your hand gets rid of nothing, and costs you the draw.</source>
      <translation>Una carta pagada que hace juego con dos de tus sueltas te da seguro lo que el mazo casi nunca: recógela. La que solo alarga un juego de tu mano no te quita nada de encima, y te cuesta el robo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Treasure the joker</source>
      <translation>Cuida el comodín</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>A joker completes any pair. If you hold the card that one stands for on the table, keep it, and swap it in once you are down. Don't spend a joker where it takes no other card out of your hand, unless the round is about to end.</source>
      <translation>El comodín completa cualquier par. Si tienes la carta que uno suple en la mesa, guárdala y cámbiala por él en cuanto te bajes. No gastes un comodín donde no saque otra carta de tu mano, salvo que la ronda esté por acabar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Go down in time</source>
      <translation>Bájate a tiempo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>A seat that is caught before it is down pays the whole penalty, whatever it holds. Once you are down you pay only for the cards left. So go down when an opponent has few cards, when a Hand is far off, or when you have a lead to protect.</source>
      <translation>A quien agarran sin bajarse le toca el castigo entero, tenga lo que tenga. Ya abajo, solo pagas las cartas que te queden. Bájate cuando un rival tenga pocas cartas, cuando el Hand esté lejos o cuando tengas ventaja que cuidar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Shed points late</source>
      <translation>Al final, suelta puntos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>When you are down and somebody is about to go out, every card in your hand counts against you. Lay your melds, and throw high cards before low ones. Early in the round, a good pair matters more than its points.</source>
      <translation>Si ya te bajaste y alguien está por cerrar, cada carta de tu mano cuenta en tu contra. Baja tus juegos y paga las altas antes que las bajas. Al principio de la ronda, un buen par importa más que sus puntos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Wait for a Hand</source>
      <translation>Espera el Hand</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Laying all your cards at once doubles the score. Wait for that while most of them are in melds and nobody is nearly out, and wait longer when you are far behind. If you are caught waiting, you pay the whole penalty.</source>
      <translation>Bajar todas tus cartas de un golpe duplica los puntos. Espéralo mientras casi todas hagan juego y nadie esté por cerrar, y aguanta más si vas muy atrás. Si te agarran esperando, pagas el castigo entero.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Give them no room</source>
      <translation>No les abras lugar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Each meld that you lay gives opponents a place for their last cards. A meld in your hand takes you out just as fast, so keep it there while its points are a small risk.</source>
      <translation>Cada juego que bajas les da a los rivales dónde embonar sus últimas cartas. Con el juego en la mano cierras igual de rápido, así que guárdalo mientras sus puntos sean poco riesgo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Don't feed the next seat</source>
      <translation>No le des de comer al que sigue</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Only the next seat can pick up your discard. A card that it has thrown or let go by is fairly safe, and so are that card's neighbours. Take most care when it holds three or four cards, since one pickup may take it out.</source>
      <translation>Solo quien sigue puede recoger lo que pagas. Una carta que ya pagó o dejó pasar es bastante segura, y sus vecinas también. Cuídate más cuando le queden tres o cuatro cartas, porque con una que recoja puede cerrar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Starve the seat that asks</source>
      <translation>Nada para el que pide</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>A seat that asks for konkan needs ten cards of one suit, and may pick up any discard. Its pickups show you the suit. Hold those cards back, and go out as fast as you can: a konkan in the last round beats any lead.</source>
      <translation>Quien pide konkan necesita diez cartas de un palo, y puede recoger cualquier carta pagada. Lo que recoge te dice el palo. Guárdate esas cartas y cierra cuanto antes: un konkan en la última ronda le gana a cualquier ventaja.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Leave your partner a place</source>
      <translation>Ábrele lugar a tu compañero</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Your side wins the round whichever of you goes out. When your partner has fewer cards than the opponents, lay all the melds that you can, since each open end is a way out. When an opponent has fewer, the same melds help the wrong side.</source>
      <translation>Tu pareja gana la ronda cierre quien cierre de los dos. Si tu compañero tiene menos cartas que los rivales, baja todos los juegos que puedas: cada punta abierta es una salida. Si un rival tiene menos, esos juegos ayudan al otro lado.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Play for the match</source>
      <translation>Juega por el encuentro</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/principles.py" />
      <source>Look at the totals before you choose. When a small win would still lose the match, hold on for a big one. Ask for konkan only when nothing else can win, since a seat that asks may lay nothing else.</source>
      <translation>Mira el marcador antes de decidir. Si ganando por poco igual pierdes el encuentro, aguanta por una grande. Pide konkan solo cuando nada más te sirva, porque quien pide ya no puede bajar otra cosa.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Lay your konkan.</source>
      <translation>Baja tu konkan.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Lay all your cards at once for a Hand, which doubles the score.</source>
      <translation>Baja todo de un golpe: es un Hand, y duplica los puntos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>You can go out now.</source>
      <translation>Ya puedes cerrar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>every other card melds or fits the table, so discard {card}</source>
      <translation>todas las demás hacen juego o embonan en la mesa, así que paga {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Discard {card}, the one card that you can spare.</source>
      <translation>Paga {card}, lo único que te sobra.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Draw, since {top} brings your konkan no nearer.</source>
      <translation>Roba, porque {top} no te acerca al konkan.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>Draw, since you can't lay {top} now.</source>
      <translation>Roba, porque ahora no puedes bajar {top}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>No simple rule decides: drawing works out better than picking up.</source>
      <translation>No hay regla sencilla: robar sale mejor que recoger.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>No simple rule decides: picking up works out better than drawing.</source>
      <translation>No hay regla sencilla: recoger sale mejor que robar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>No simple rule decides: discarding {card} works out better than {kept}.</source>
      <translation>No hay regla sencilla: pagar {card} sale mejor que pagar {kept}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>No simple rule decides: laying more works out better.</source>
      <translation>No hay regla sencilla: bajar más sale mejor.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>No simple rule decides: laying less works out better.</source>
      <translation>No hay regla sencilla: bajar menos sale mejor.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>No simple rule decides: this way of laying works out better.</source>
      <translation>No hay regla sencilla: bajar así sale mejor.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>a konkan is your best hope, and a draw does most for it</source>
      <translation>tu mejor apuesta es el konkan, y robar es lo que más te acerca</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>a konkan is your best hope, and with {card} yours lacks {n} cards</source>
      <translation>
        <numerusform>tu mejor apuesta es el konkan, y con {card} te falta {n} carta</numerusform>
        <numerusform>tu mejor apuesta es el konkan, y con {card} te faltan {n} cartas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>a konkan is your best hope, so discard {card}, and yours lacks {n} cards</source>
      <translation>
        <numerusform>tu mejor apuesta es el konkan: paga {card} y te falta {n} carta</numerusform>
        <numerusform>tu mejor apuesta es el konkan: paga {card} y te faltan {n} cartas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>pick up {top}, and you go out at once</source>
      <translation>recoge {top}, y cierras de una vez</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>win one from the table, and you can go out at once</source>
      <translation>llévate uno de la mesa, y puedes cerrar de una vez</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>lay off {card}, and you can go out at once</source>
      <translation>embona {card}, y puedes cerrar de una vez</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>you can go out now, and waiting risks the round</source>
      <translation>ya puedes cerrar, y esperar es arriesgar la ronda</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>going out now would gain too little, so play on for more</source>
      <translation>cerrar ahora te deja muy poco, así que sigue y ve por más</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>you could go out now, but a Hand is near and doubles the score</source>
      <translation>podrías cerrar ya, pero el Hand está cerca y duplica los puntos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>it would go out with {kept}</source>
      <translation>cerraría con {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/__init__.py" />
      <source>asking for konkan would rule out every likelier way of winning it</source>
      <translation>pedir konkan te cerraría caminos más probables de ganarlo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>it has picked up {shown}, so keep {kept} and discard {card}</source>
      <translation>ya recogió {shown}, así que guarda {kept} y paga {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>its konkan is likelier to need {kept} than {card}</source>
      <translation>es más fácil que a su konkan le sirva {kept} que {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>it can stand for any card, so discard {card} instead</source>
      <translation>suple a cualquier carta, así que mejor paga {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>{kept} frees a joker on the table, so keep it and discard {card}</source>
      <translation>con {kept} sacas un comodín de la mesa, así que mejor paga {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>{kept} is part of a meld in your hand, so discard {card}</source>
      <translation>{kept} es parte de un juego de tu mano, así que paga {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>{kept} is part of a meld with a joker, so discard {card}</source>
      <translation>{kept} hace juego con un comodín, así que paga {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>keep {kept} and discard {card}, and more live cards take you down, {ours} against {theirs}</source>
      <translation>guarda {kept} y paga {card}, y te bajas con más cartas vivas: {ours} contra {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>{kept} fits a meld there, so keep it and discard {card}</source>
      <translation>{kept} embona en un juego, así que mejor paga {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>{card} pairs with nothing you hold, while {kept} pairs with {mate}</source>
      <translation>{card} no hace par con nada tuyo, y {kept} sí, con {mate}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>{card} pairs with nothing you hold, while {kept} makes a meld</source>
      <translation>{card} no hace par con nada, y {kept} hace juego</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>jokers aside, no unseen card melds {card} with its pair, so keep {kept}</source>
      <translation>fuera de comodines, ya no queda con qué completar el par que hace {card}, así que guarda {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>keep {kept} and discard {card}, and more live cards meld your hand, {ours} against {theirs}</source>
      <translation>guarda {kept} y paga {card}, y te sirven más cartas vivas: {ours} contra {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>you hold {card} twice and no meld takes both, so it goes before {kept}</source>
      <translation>tienes {card} dos veces y en un juego solo cabe una, así que sale antes que {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>{kept} is one card away from a run there, so discard {card}</source>
      <translation>{kept} queda a una carta de una corrida, así que paga {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>you need {needed} points, so keep {kept} and discard {card}, which counts less</source>
      <translation>necesitas {needed} puntos, así que guarda {kept} y paga {card}, que vale menos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>fewer live cards pair with {card} than with {kept}, {theirs} against {ours}</source>
      <translation>con {card} hacen par menos cartas vivas que con {kept}: {theirs} contra {ours}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>if you are caught, {card} costs {ours} and {kept} only {theirs}</source>
      <translation>si te agarran, {card} te cuesta {ours}, y {kept}, solo {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>it has already let {card} go, so that is safer than {kept}</source>
      <translation>ya dejó ir {card}, así que ahí arriesgas menos que con {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>it threw away {shown}, so {card} is safer than {kept}</source>
      <translation>ya pagó {shown}, así que arriesgas menos con {card} que con {kept}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/discarding.py" />
      <source>it is likelier to pick up {kept}, so discard {card}</source>
      <translation>es más fácil que recoja {kept}, así que paga {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/drawbacks.py" />
      <source>fewer live cards help you</source>
      <translation>te sirven menos cartas vivas</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/drawbacks.py" />
      <source>you risk {n} points</source>
      <translation>
        <numerusform>arriesgas {n} punto</numerusform>
        <numerusform>arriesgas {n} puntos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/drawbacks.py" />
      <source>{principle}: {clause}, though {drawback}.</source>
      <translation>{principle}: {clause}, aunque {drawback}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine, though {card} is a safer discard than {kept}.</source>
      <translation>Da igual, aunque pagar {card} es más seguro que pagar {kept}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine: discard {card} or {kept}, since neither makes a pair.</source>
      <translation>Da igual: paga {card} o {kept}, que no hacen par con nada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine: discard {card} or {kept}, since about as many live cards then help you, {ours} and {theirs}.</source>
      <translation>Da igual: paga {card} o {kept}, porque te sirven casi las mismas cartas vivas: {ours} y {theirs}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine: discarding {card} is safer, and discarding {kept} leaves more live cards that help you.</source>
      <translation>Da igual: pagar {card} es más seguro, y si pagas {kept} te sirven más cartas vivas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine: discarding {card} sheds more points, and discarding {kept} leaves more live cards that help you.</source>
      <translation>Da igual: pagar {card} te quita más puntos, y si pagas {kept} te sirven más cartas vivas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine: discard {card} or {kept}.</source>
      <translation>Da igual: paga {card} o {kept}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine: going down risks fewer points, and waiting keeps the chance of a Hand.</source>
      <translation>Da igual: si te bajas arriesgas menos puntos, y si esperas todavía puedes hacer Hand.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine: laying more risks fewer points, and laying less leaves the others less room to lay off.</source>
      <translation>Da igual: si bajas más arriesgas menos puntos, y si bajas menos los demás tienen menos dónde embonar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine: how much you lay now makes little difference.</source>
      <translation>Da igual: cuánto bajes ahora cambia poco.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine: {top} melds no more of your own cards, so picking it up gains little.</source>
      <translation>Da igual: con {top} no armas más cartas tuyas, así que ganas poco con recoger.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/equal.py" />
      <source>Either is fine: picking up is about as good as drawing.</source>
      <translation>Da igual: recoger es casi lo mismo que robar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>pick up {top}, since the same play wins one from the table</source>
      <translation>recoge {top}, porque en la misma jugada te llevas uno de la mesa</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>put {card} in the place of the one on the table</source>
      <translation>pon {card} en el lugar del que está en la mesa</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>complete the set on the table with real cards, and its joker is yours</source>
      <translation>completa la tercia de la mesa con cartas naturales, y su comodín es tuyo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>draw, since picking up would spend a joker that can complete any pair</source>
      <translation>roba, porque si recoges gastas un comodín que completa cualquier par</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>keep it in hand, where it can complete any pair</source>
      <translation>guárdalo en la mano, donde completa cualquier par</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>if you are caught, your cards then cost {ours}, not {theirs}</source>
      <translation>si te agarran, tus cartas te cuestan {ours} en vez de {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>pick up {top}, and if you are caught your cards cost {ours}, not {theirs}</source>
      <translation>recoge {top}, y si te agarran tus cartas te cuestan {ours} en vez de {theirs}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>an opponent has only {n} cards left, and yours then cost {ours}, not {theirs}</source>
      <translation>
        <numerusform>a un rival le queda {n} carta, y así las tuyas cuestan {ours} en vez de {theirs}</numerusform>
        <numerusform>a un rival le quedan {n} cartas, y así las tuyas cuestan {ours} en vez de {theirs}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>pick up {card} and meld it, and being caught costs you {ours}, not {theirs}</source>
      <translation>recoge {card} y haz juego, y si te agarran te cuestan {ours} en vez de {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>lay off {card}, and being caught costs you {ours}, not {theirs}</source>
      <translation>embona {card}, y si te agarran te cuestan {ours} en vez de {theirs}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>lay {n} cards, {card} among them, and being caught costs you {ours}, not {theirs}</source>
      <translation>
        <numerusform>baja {n} carta, {card}, y si te agarran te cuestan {ours} en vez de {theirs}</numerusform>
        <numerusform>baja {n} cartas, entre ellas {card}, y si te agarran te cuestan {ours} en vez de {theirs}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>race the seat that asks, and lay more now, {card} included</source>
      <translation>gánale la carrera al que pide, y baja más ya, también {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>race the seat that asks, and pick up {top} to meld it</source>
      <translation>gánale la carrera al que pide: recoge {top} y haz juego</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>pick up {top}, and what you lay makes room for {cards}</source>
      <translation>recoge {top}, y lo que bajes deja lugar para {cards}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>your partner has {n} cards left, and this makes room for {cards}</source>
      <translation>
        <numerusform>a tu compañero le queda {n} carta, y así hay lugar para {cards}</numerusform>
        <numerusform>a tu compañero le quedan {n} cartas, y así hay lugar para {cards}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>draw, since what you would lay lets opponents lay off {cards}</source>
      <translation>roba, porque con lo que bajarías los rivales podrían embonar {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>laid the other way, your cards let opponents lay off {cards}</source>
      <translation>si bajas de la otra forma, los rivales podrían embonar {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>hold back {card}, or opponents could lay off {cards}</source>
      <translation>guárdate {card}, o los rivales podrían embonar {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>keep the meld with {card} in hand, or opponents could lay off {cards}</source>
      <translation>guárdate el juego que lleva {card}, o los rivales podrían embonar {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>pick up {top}, which melds loose cards at once, as only {ours} of {unseen} unseen cards would</source>
      <translation>recoge {top}, que arma ya cartas sueltas, como solo lo harían {ours} de las {unseen} cartas sin ver</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>{top} melds no more of your own cards, so draw</source>
      <translation>{top} no mete en juego ninguna otra carta tuya, así que roba</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>keep three cards in hand, since with fewer you could never pick up a discard</source>
      <translation>quédate con tres cartas, porque con menos ya no podrías recoger</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>with {melded} cards ready it is worth the risk, though an opponent has only {n} cards</source>
      <translation>
        <numerusform>con {melded} cartas listas vale el riesgo, aunque a un rival le queda {n} carta</numerusform>
        <numerusform>con {melded} cartas listas vale el riesgo, aunque a un rival le quedan {n} cartas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>{melded} of your cards are ready and nobody is nearly out, so don't go down yet, though you risk {risk}</source>
      <translation>ya tienes {melded} cartas listas y nadie está por cerrar, así que no te bajes todavía, aunque arriesgas {risk}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>you trail by {behind}, so hold your cards for a big win, though being caught costs {ours}, not {theirs}</source>
      <translation>vas {behind} puntos atrás, así que aguanta por una grande, aunque si te agarran te cuestan {ours} en vez de {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>shedding points can't save it, so keep your melds hidden until you go out</source>
      <translation>quitarte puntos no te salva, así que guarda tus juegos hasta cerrar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/laying.py" />
      <source>shedding points can't save it, so draw, and keep your melds hidden</source>
      <translation>quitarte puntos no te salva, así que roba y guarda tus juegos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/waiting.py" />
      <source>race the seat that asks by discarding {card}, which leaves more ways out, {ours} against {theirs}</source>
      <translation>gánale al que pide pagando {card}, y cierras con más cartas vivas: {ours} contra {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/waiting.py" />
      <source>discard {card} and keep {kept}, and more live cards take you out, {ours} against {theirs}</source>
      <translation>paga {card} y guarda {kept}, y cierras con más cartas vivas: {ours} contra {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/waiting.py" />
      <source>pick up {top}, and more live cards take you out, {ours} against {theirs}</source>
      <translation>recoge {top}, y cierras con más cartas vivas: {ours} contra {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/waiting.py" />
      <source>with this play, discarding {card}, more live cards take you out, {ours} against {theirs}</source>
      <translation>con esta jugada, pagando {card}, cierras con más cartas vivas: {ours} contra {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/waiting.py" />
      <source>lay more, and more live cards take you out, {ours} against {theirs}</source>
      <translation>baja más, y cierras con más cartas vivas: {ours} contra {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/waiting.py" />
      <source>lay less, and more live cards take you out, {ours} against {theirs}</source>
      <translation>baja menos, y cierras con más cartas vivas: {ours} contra {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/waiting.py" />
      <source>laid this way, your hand has more live ways out, {ours} against {theirs}</source>
      <translation>bajando así, cierras con más cartas vivas: {ours} contra {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/bot/reasons/waiting.py" />
      <source>discard {card} and keep {kept}, and more live cards make it, {ours} against {theirs}</source>
      <translation>paga {card} y guarda {kept}, y lo haces con más cartas vivas: {ours} contra {theirs}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/kit.py" />
      <source>Ask for konkan</source>
      <translation>Pedir konkan</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/kit.py" />
      <source>Lay down</source>
      <translation>Bajar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/kit.py" />
      <source>Draw</source>
      <translation>Robar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/course.py" />
      <source>Whoever goes over {limit} points loses the match.</source>
      <translation>Pierde el que se pase de {limit} puntos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/course.py" />
      <source>The lower total after three rounds wins the match.</source>
      <translation>Son tres rondas, y gana quien junte menos puntos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/course.py" />
      <source>Points a round</source>
      <translation>Puntos por ronda</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/course.py" />
      <source>Fewer are better</source>
      <translation>Entre menos, mejor</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>A Hand</source>
      <translation>Un Hand</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Lay all fourteen cards in one turn.</source>
      <translation>Baja las catorce cartas en un solo turno.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>A konkan</source>
      <translation>Un konkan</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Lay a run of ten or eleven and a set, all at once.</source>
      <translation>Baja de un jalón una corrida de diez u once y una tercia.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>As good as your word</source>
      <translation>Dicho y hecho</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Ask for konkan, and make it.</source>
      <translation>Pide konkan, y hazlo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Clean hands</source>
      <translation>Mano limpia</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Make a Hand without a joker.</source>
      <translation>Haz un Hand sin comodín.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>One colour</source>
      <translation>De un color</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Make a Hand that is all red or all black.</source>
      <translation>Haz un Hand todo rojo o todo negro.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Fair exchange</source>
      <translation>Buen trueque</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Win a joker from a meld on the table.</source>
      <translation>Gánate un comodín de un juego de la mesa.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Joker hunter</source>
      <translation>Cazacomodines</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Win two jokers from the table in one round.</source>
      <translation>Gánate dos comodines de la mesa en una ronda.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>With a flourish</source>
      <translation>Con broche de oro</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Go out with a joker as your last discard.</source>
      <translation>Cierra pagando con un comodín.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Grand entrance</source>
      <translation>Por la puerta grande</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Go down with 100 points or more.</source>
      <translation>Bájate con 100 puntos o más.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Before the tea cools</source>
      <translation>Antes de que se enfríe el café</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Go out within five turns.</source>
      <translation>Cierra en cinco turnos o menos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Caught napping</source>
      <translation>Camarón que se duerme</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Go out before any opponent is down.</source>
      <translation>Cierra antes de que se baje algún rival.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>A place for everything</source>
      <translation>Cada cosa en su lugar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/feats.py" />
      <source>Lay off on four melds in one turn.</source>
      <translation>Embona en cuatro juegos en un solo turno.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>A turn</source>
      <translation>El turno</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>You win a round by being the first to get rid of all your cards. Yet each turn begins with one more. The face-down pile is the stock: click it, or press D, to draw.</source>
      <translation>Gana la ronda quien se queda primero sin cartas. Pero cada turno empieza con una más. Las cartas boca abajo son el mazo: haz clic en él, o presiona D, para robar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Begin by drawing from the stock.</source>
      <translation>Para empezar, roba del mazo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>A turn ends when you throw one card away, face up: that is a discard. Move any card from your hand to “Discard here”.</source>
      <translation>El turno termina cuando tiras una carta boca arriba: eso es pagar. Lleva cualquier carta de tu mano a “Paga aquí”.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Now discard one card.</source>
      <translation>Ahora paga con una carta.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Draw one, discard one. Turn by turn, you gather cards that go together.</source>
      <translation>Robas una, pagas una. Turno a turno vas juntando cartas que combinan.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Runs</source>
      <translation>Las corridas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Three or more cards in a row, in one suit, are a run. You have just drawn {card}, which makes one, under the bracket. Keep it: discard any other card.</source>
      <translation>Tres o más cartas seguidas del mismo palo son una corrida. Acabas de robar {card} y ya tienes una, bajo la marca. Guárdala: paga con cualquier otra carta.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>That card is in your run. Discard another.</source>
      <translation>Esa es de tu corrida. Paga con otra.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>An ace goes before the two or after the king, but not between them: king, ace, two is no run.</source>
      <translation>El as va antes del dos o después del rey, pero no entre los dos: rey, as, dos no es corrida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Three or four cards of one rank are a set, but no suit may come twice. There are two packs, and you hold four eights. Discard the one that is too many.</source>
      <translation>Tres o cuatro cartas del mismo número son una tercia, pero sin repetir palo. Se juega con dos barajas, y traes cuatro ochos. Paga con el que sobra.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Look at the suits of your eights: you hold {card} twice.</source>
      <translation>Mira los palos de tus ochos: traes dos veces {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Runs and sets are both called melds. Melds are how you get rid of your cards.</source>
      <translation>A corridas y tercias se les dice juegos. Con juegos es como te deshaces de tus cartas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>The ace was worth 11. A meld is worth the sum of its cards: three kings make 30. An ace below the two counts {low_ace}.</source>
      <translation>El as valía 11. Un juego vale lo que suman sus cartas: tres reyes dan 30. El as que va antes del dos cuenta {low_ace}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>What cards are worth</source>
      <translation>Cuánto vale cada carta</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>A card is worth its number in points. A jack, queen or king is worth 10, and an ace 11. Points left in your hand count against you, so discard your dearest card that is in no meld.</source>
      <translation>Cada carta vale su número en puntos. Las figuras valen 10, y el as, 11. Lo que te queda en la mano cuenta en tu contra, así que paga con la carta más cara que no esté en un juego.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>You hold a dearer card: {card} is worth 11.</source>
      <translation>Traes una más cara: {card} vale 11.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>To go down is to lay your first melds on the table. Together they must be worth {opening} points, and yours are worth {value}. Press Lay down, or move them to “New meld”. Then discard.</source>
      <translation>Bajarse es poner tus primeros juegos en la mesa. Entre todos deben sumar {opening} puntos, y los tuyos suman {value}. Presiona Bajar, o llévalos a “Baja aquí”. Luego paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>To go down is to lay your first melds on the table. They must be worth {opening} points together, and one must be a run. Yours are worth {value}. Press Lay down, or move them to “New meld”. Then discard.</source>
      <translation>Bajarse es poner tus primeros juegos en la mesa. Deben sumar {opening} puntos, y uno tiene que ser corrida. Los tuyos suman {value}. Presiona Bajar, o llévalos a “Baja aquí”. Luego paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>You are down, and may now lay any meld. Whoever goes down after you must beat your {value} points.</source>
      <translation>Ya te bajaste, y puedes bajar cualquier juego. El que se baje después tiene que superar tus {value} puntos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>You are down. From now on you may lay any meld, whatever it is worth.</source>
      <translation>Ya te bajaste. De aquí en adelante puedes bajar cualquier juego, valga lo que valga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Going down</source>
      <translation>Bajarse</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Not yet: lay your melds down before you discard.</source>
      <translation>Todavía no: baja tus juegos antes de pagar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Picking up</source>
      <translation>Recoger</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>Instead of drawing, you may pick up the top discard, but only to lay it at once in a new meld. Here {card} completes your run, and lets you go down. Choose the melds shown beside it, or move it to “New meld”. Then discard.</source>
      <translation>En vez de robar puedes recoger la última carta pagada, pero solo para bajarla en el acto en un juego nuevo. Con {card} completas tu corrida y te bajas. Elige los juegos que aparecen al lado, o lleva la carta a “Baja aquí”. Luego paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>You need {card}. Pick it up instead.</source>
      <translation>Te hace falta {card}. Mejor recoge esa carta.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/first_steps.py" />
      <source>The next player can do the same with your discard, so choose it with care.</source>
      <translation>El que sigue puede hacer lo mismo con lo que pagues, así que escoge bien.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Laying off</source>
      <translation>Embonar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Once down, you may add cards to anybody's melds: that is laying off. Move {first} and {second} onto the runs that they fit. Then discard.</source>
      <translation>Ya que te bajaste puedes agregar cartas a los juegos de cualquiera: eso es embonar. Lleva {first} y {second} a las corridas donde caben. Luego paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Before you discard, move {card} onto the run that it fits.</source>
      <translation>Antes de pagar, lleva {card} a la corrida donde embona.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Cards left in your hand count against you, so lay off whatever fits.</source>
      <translation>Las cartas que te quedan en la mano cuentan en tu contra, así que embona todo lo que puedas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Well done. A set gives up its joker only when all four suits are there. A joker left in your hand costs {points} points.</source>
      <translation>¡Eso! Una tercia solo suelta su comodín cuando tiene los cuatro palos. Si te quedas con un comodín en la mano, te cuesta {points} puntos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Well done. A meld holds only one joker, and a set gives it up only when all four suits are there. A joker left in your hand costs {points} points.</source>
      <translation>¡Eso! Solo cabe un comodín por juego, y una tercia lo suelta cuando tiene los cuatro palos. Si te quedas con él en la mano, te cuesta {points} puntos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Jokers</source>
      <translation>Los comodines</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>A joker stands for any card, and shows which. Put {card} on it to take it. Meld it with your two nines, or keep it. Then discard.</source>
      <translation>El comodín vale por cualquier carta, y dice por cuál. Pon {card} en su lugar para llevártelo. Bájalo con tus dos nueves, o guárdalo. Luego paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>A joker is worth having. First put {card} on it.</source>
      <translation>Un comodín no se deja ir. Primero pon {card} en su lugar.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>After {n} rounds, the lowest total wins the match.</source>
      <translation>
        <numerusform>Tras {n} ronda, gana quien tenga menos puntos.</numerusform>
        <numerusform>Tras {n} rondas, gana quien tenga menos puntos.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Go over {limit} in all, and you are out of the match.</source>
      <translation>Si te pasas de {limit} en total, quedas fuera.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>You score {bonus}. Your opponent scores the 32 points left in their hand. Anybody who is not down scores {penalty}. {match}</source>
      <translation>Te anotas {bonus}. Tu rival, los 32 puntos que le quedaron en la mano. Quien no se bajó se anota {penalty}. {match}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Going out, and the score</source>
      <translation>Cerrar y contar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>To discard your last card is to go out, which ends the round. Lay your three nines, and go out. Then the points are counted: fewer is better.</source>
      <translation>Pagar con tu última carta es cerrar, y ahí termina la ronda. Baja tus tres nueves y cierra. Luego se cuentan los puntos: entre menos, mejor.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>You can go out now. Lay your three nines first.</source>
      <translation>Ya puedes cerrar. Primero baja tus tres nueves.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Partners</source>
      <translation>Parejas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Your partner sits opposite, and shares your score. They have one card left, and your melds may give it a place. Lay them down, and discard.</source>
      <translation>Tu compañero está enfrente, y llevan una sola cuenta. Le queda una carta, que quizá embone en tus juegos. Bájalos y paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/lessons.py" />
      <source>Your partner went out on your run. Your side wins, and your own cards cost nothing.</source>
      <translation>Tu compañero cerró con tu corrida. Ganan los dos, y tus cartas no cuestan nada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>The score</source>
      <translation>Los puntos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Knock-out</source>
      <translation>Por eliminación</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Konkan</source>
      <comment>the winning hand</comment>
      <translation>El konkan</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Meld your fourteen cards before the others do. Points are penalties: too many put you out, and the last one left wins.</source>
      <translation>Baja tus catorce cartas antes que los demás. Los puntos son castigo: si juntas demasiados quedas fuera, y gana el último que quede.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Meld your fourteen cards before the others do. Points are penalties, and the lowest total after the last round wins.</source>
      <translation>Baja tus catorce cartas antes que los demás. Los puntos son de castigo: gana quien tenga menos después de la última ronda.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>A set is three or four cards of one rank in different suits. A run is three or more cards in a row in one suit, with the ace below the two or above the king. A joker stands for any card, but every meld needs two real ones.</source>
      <translation>Una tercia son tres cartas del mismo número y distinto palo, y admite una cuarta. Una corrida son tres o más cartas seguidas del mismo palo, con el as antes del dos o después del rey. El comodín vale por cualquier carta, pero cada juego necesita dos naturales.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>At this table a meld may hold only one joker.</source>
      <translation>En esta mesa solo cabe un comodín por juego.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Draw from the stock, lay what you like, and discard one card. You may pick up the top discard instead of drawing, if you lay it in a new meld at once. The first player has an extra card, and only discards.</source>
      <translation>Roba del mazo, baja lo que quieras y paga: tira una carta al montón. En vez de robar puedes recoger la de arriba del montón, si la bajas de una vez en un juego nuevo. Quien empieza tiene una carta de más, y solo paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Once down, you may pick up a discard to add it to a meld on the table.</source>
      <translation>Si ya te bajaste, puedes recoger del montón para embonar en un juego de la mesa.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Your first melds must together be worth {points} or more.</source>
      <translation>Para bajarte, tus primeros juegos deben sumar {points} o más.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>One of your first melds must be a run.</source>
      <translation>Uno de tus primeros juegos debe ser una corrida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>An ace below the two counts only 1.</source>
      <translation>El as antes del dos vale solo 1.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Cards count as numbered, courts 10 and aces 11. These two melds make 51.</source>
      <translation>Cada carta vale su número; las figuras, 10, y el as, 11. Estos dos juegos suman 51.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Discard your last card to go out. Players who are down add the cards in their hands, with {joker} for a joker. The others add {penalty}.</source>
      <translation>Cierras al pagar tu última carta. Quien ya se bajó se apunta lo que tenga en la mano, y el comodín le cuesta {joker}. Los demás se apuntan {penalty}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Going out takes {bonus} off your score.</source>
      <translation>Por cerrar te quitas {bonus}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Laying all fourteen cards at once, as new melds, is a Hand, and doubles every score. If the stock runs out three times, the round is dealt again.</source>
      <translation>Bajar las catorce cartas de una vez, en juegos nuevos, se llama Hand y duplica los puntos de todos. Si el mazo se acaba tres veces, se repite la ronda.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>A Hand that is a run of ten or eleven and a set is a konkan. It costs every opponent {penalty}, down or not.</source>
      <translation>Un Hand hecho de una corrida de diez u once y una tercia es un konkan. A cada rival le cuesta {penalty}, se haya bajado o no.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>In the last round it wins the match outright.</source>
      <translation>En la última ronda gana el encuentro, vayan como vayan los puntos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>In any round, a player who is not down may ask for konkan. From then on they may pick up any top discard, but may lay nothing except a whole konkan.</source>
      <translation>En cualquier ronda, quien no se ha bajado puede pedir konkan. Desde entonces puede recoger la pagada que quiera, pero solo puede bajar un konkan completo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>In the last round, a player who is not down may ask for konkan. From then on they may pick up any top discard, but may lay nothing except a whole konkan.</source>
      <translation>En la última ronda, quien no se haya bajado puede pedir konkan. Desde entonces puede recoger siempre la carta de arriba del montón, pero solo puede bajar un konkan completo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Rising opening</source>
      <translation>Bajada creciente</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Once somebody is down, the next opening must be worth more than the highest so far, a partner's included. Each round starts afresh.</source>
      <translation>Cuando alguien ya se bajó, la siguiente bajada tiene que valer más que la más alta hasta entonces, aunque sea la del compañero. En cada ronda se empieza de nuevo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Once down, you may add to anybody's melds. Take a joker from a run by putting its card in its place, or from a set by making it four real cards.</source>
      <translation>Si ya te bajaste, puedes embonar en los juegos de cualquiera. Para llevarte el comodín de una corrida, pon en su lugar la carta que representa; para el de una tercia, completa las cuatro cartas naturales.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Bonus Hands</source>
      <translation>Hands con premio</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Some Hands multiply every score again. Look at all fifteen cards but the jokers: one colour is ×2, and one suit is ×4 instead. Discarding a joker last is ×2 besides.</source>
      <translation>Algunos Hands vuelven a multiplicar todos los puntos. Cuentan las quince cartas, menos los comodines: de un color es ×2, y de un solo palo, ×4. Cerrar pagando un comodín es otro ×2.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Tables pay these differently. The multipliers here follow one program's rules.</source>
      <translation>Cada mesa los paga a su modo. Estos multiplicadores siguen las reglas de un programa.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>There is no fixed number of rounds. After each, anybody whose total is over {limit} is out, and gets no more cards. At exactly {limit} you are still in.</source>
      <translation>No hay un número fijo de rondas. Al final de cada una, quien se pasa de {limit} queda fuera y ya no recibe cartas. Con {limit} justos sigues dentro.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>Your partner sits opposite. Each of you goes down separately, and sees only your own cards.</source>
      <translation>Tu compañero se sienta frente a ti. Cada quien se baja por su cuenta y solo ve sus propias cartas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/rules.py" />
      <source>When either of you goes out, your side takes the bonus and the other's cards don't count. The losing side adds up the penalties of both its players. Tables score partners in different ways: this is the way chosen here.</source>
      <translation>Si cierra cualquiera de los dos, la pareja se lleva el premio y las cartas del otro no cuentan. La pareja que pierde suma los castigos de sus dos jugadores. Cada mesa cuenta las parejas a su modo: aquí se cuentan así.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>The next player may pick up your discard, so watch what they throw away. Find the card that they have just shown they don't want, and discard it.</source>
      <translation>El siguiente puede levantar lo que pagues, así que fíjate en lo que tira. Busca la carta que acaba de mostrar que no quiere, y paga con ella.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>They might use that one. They have just discarded {card}.</source>
      <translation>Esa le podría servir. Acaba de pagar con {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>With two packs every card has a twin, and the twin of their discard is the safest.</source>
      <translation>Con dos barajas cada carta tiene su gemela, y la gemela de lo que pagó es la más segura.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>A Hand! Wait for one only while nobody is close to going out: being caught is dear.</source>
      <translation>¡Hand! Espéralo solo mientras nadie esté por cerrar: que te agarren sin bajarte sale caro.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>A Hand! It doubles again if it is all one colour or ends on a joker, and twice more if it is all one suit. Wait for one only while nobody is close to going out.</source>
      <translation>¡Hand! Se dobla otra vez si es de un solo color o cierras con comodín, y dos veces más si es de un solo palo. Espéralo solo mientras nadie esté por cerrar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>Holding back for a Hand</source>
      <translation>Esperar para un Hand</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>You could go down now. But all fourteen cards laid at once are a Hand, which counts double, and you lack only one. Lay nothing, and discard {card}.</source>
      <translation>Ya podrías bajarte. Pero bajar las catorce de una vez es un Hand, que vale doble, y solo te falta una. No bajes nada y paga con {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>This time keep your melds in your hand. Discard {card}.</source>
      <translation>Esta vez guarda tus juegos en la mano. Paga con {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>Your opponent is not down, so there is time. Draw.</source>
      <translation>Tu rival no se ha bajado, así que hay tiempo. Roba.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>There it is. Press Lay down, and discard your last card.</source>
      <translation>Ahí está. Presiona Bajar y paga con tu última carta.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>Don't miss it! Lay all fourteen cards.</source>
      <translation>¡No lo dejes ir! Baja las catorce cartas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>Don't miss it! Pick up the top discard, and lay all fourteen cards.</source>
      <translation>¡Que no se te vaya! Recoge la carta del montón y baja las catorce.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>Konkan! In the last round it wins the whole match, whatever the score.</source>
      <translation>¡Konkan! En la última ronda gana todo el encuentro, vaya como vaya el marcador.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>Konkan! Each of the others scores {points}, even if they are down.</source>
      <translation>¡Konkan! Cada rival se anota {points}, aunque ya se haya bajado.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>A konkan is a run of ten or eleven and a set, laid all at once. The top discard completes yours: pick it up, lay everything, then discard.</source>
      <translation>Un konkan es una corrida de diez u once más una tercia, todo de un jalón. La última carta pagada completa el tuyo: recógela, baja todo y paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>You may ask only in the last round. Everybody sees it, and guards their cards.</source>
      <translation>Solo se pide en la última ronda. Todos lo ven, y cuidan lo que pagan.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>You may ask in any round. Everybody sees it, and guards their cards.</source>
      <translation>Se puede pedir en cualquier ronda. Todos lo ven, y cuidan lo que pagan.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>Asking for konkan</source>
      <comment>lesson</comment>
      <translation>Pedir konkan</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>You lack two cards for a konkan, and one is on the pile. Ask for konkan, and you may pick up any discard and keep it, but lay nothing less than a konkan. Press Ask for konkan, then discard {card}.</source>
      <translation>Te faltan dos cartas para el konkan, y una está en el montón. Si pides konkan puedes recoger y guardar lo que paguen, pero ya solo puedes bajar un konkan. Presiona Pedir konkan y paga con {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>Press Ask for konkan, then discard {card}.</source>
      <translation>Presiona Pedir konkan y paga con {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/strategy.py" />
      <source>They threw the very card! Pick it up, lay everything, then discard.</source>
      <translation>¡Pagó justo la que te faltaba! Recógela, baja todo y paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/whole_round.py" />
      <source>You begin, with one card extra. Discard one that goes with nothing.</source>
      <translation>Tú sales, con una carta de más. Paga con una que no vaya con nada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/whole_round.py" />
      <source>The top discard makes a meld for you. Pick it up, lay it, and discard.</source>
      <translation>La carta del montón te hace juego. Recógela, bájala y paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/whole_round.py" />
      <source>You can't lay the top discard in a new meld, so draw from the stock.</source>
      <translation>La carta del montón no te da para un juego nuevo, así que roba del mazo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/whole_round.py" />
      <source>You have enough to go down. Lay your melds, then discard.</source>
      <translation>Ya te alcanza para bajarte. Baja tus juegos y paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/whole_round.py" />
      <source>You need {opening} points in melds to go down. Keep the cards that go together, and discard one that goes with nothing.</source>
      <translation>Para bajarte necesitas {opening} puntos en juegos. Guarda las cartas que combinan y paga con una que no vaya con nada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/whole_round.py" />
      <source>Lay a new meld, or lay off on one that is on the table. Then discard.</source>
      <translation>Baja un juego nuevo o embona en uno de la mesa. Luego paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/whole_round.py" />
      <source>Nothing fits for now. Discard your dearest card that goes with nothing.</source>
      <translation>Por ahora nada embona. Paga con la carta más cara que no vaya con nada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/whole_round.py" />
      <source>A whole round</source>
      <translation>Una ronda completa</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/lessons/whole_round.py" />
      <source>That was a whole round, from the first card to the score. You know the game!</source>
      <translation>Jugaste una ronda completa, hasta la cuenta. ¡Ya sabes jugar!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/game.py" />
      <source>Konkan</source>
      <translation>Konkan</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Four play as two sides. Partners sit opposite, and share one score.</source>
      <translation>Juegan cuatro, dos contra dos. Los compañeros se sientan de frente y llevan una sola cuenta.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Rounds</source>
      <translation>Rondas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>After this many rounds, the lowest total wins the match.</source>
      <translation>Después de estas rondas, gana el encuentro quien tenga menos puntos.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>{n} rounds</source>
      <translation>
        <numerusform>{n} ronda</numerusform>
        <numerusform>{n} rondas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Knock-out limit</source>
      <translation>Tope para quedar fuera</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>A total over this puts you out, and the last one left wins. With 0, nobody goes.</source>
      <translation>Quien se pasa del tope queda fuera, y gana el último que quede. Con 0 nadie sale.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Out over {limit}</source>
      <translation>Sale quien pase de {limit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Points to go down</source>
      <translation>Puntos para bajarse</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>What your first melds must be worth together.</source>
      <translation>Lo que deben sumar tus primeros juegos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Opening needs a run</source>
      <translation>Bajada con corrida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Each opening must be worth more than the earlier ones of the round.</source>
      <translation>Cada bajada debe valer más que las anteriores de la ronda.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Low ace</source>
      <translation>As bajo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>What an ace below the two counts in a run.</source>
      <translation>Lo que vale el as cuando va antes del dos en una corrida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Joker penalty</source>
      <translation>Castigo por comodín</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>What a joker left in your hand costs.</source>
      <translation>Lo que te cuesta quedarte con un comodín en la mano.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Jokers in a meld</source>
      <translation>Comodines por juego</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>The most jokers that one meld may hold.</source>
      <translation>Cuántos comodines caben en un mismo juego.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>A Hand in one colour, in one suit or ending on a joker multiplies the scores.</source>
      <translation>Un Hand de un solo color, de un solo palo o cerrado con comodín multiplica los puntos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Bonus for going out</source>
      <translation>Premio por cerrar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>What going out takes off your score. A Hand takes off twice this.</source>
      <translation>Los puntos que te restas al cerrar. Con un Hand te restas el doble.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Penalty for not going down</source>
      <translation>Castigo por no bajarse</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>What it costs to be caught before you are down. A Hand doubles it.</source>
      <translation>Lo que te cuesta que cierren antes de que te bajes. Un Hand lo duplica.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Pick up to lay off</source>
      <translation>Recoger para embonar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Konkan counts</source>
      <translation>Vale el konkan</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Without it nobody may ask for konkan, and a konkan is an ordinary Hand.</source>
      <translation>Si no vale, nadie puede pedir konkan, y un konkan cuenta como un Hand cualquiera.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Ask in any round</source>
      <translation>Pedir en cualquier ronda</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>You may ask for konkan in every round, not only the last.</source>
      <translation>Puedes pedir konkan en todas las rondas, no solo en la última.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Two packs and two jokers. Go down with 51 points, then empty your hand.</source>
      <translation>Dos barajas y dos comodines. Bájate con 51 puntos y luego quédate sin cartas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Konkan, with a run</source>
      <translation>Konkan con corrida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Go down with 51 points, in melds of which one is a run.</source>
      <translation>Te bajas con 51 puntos, y uno de tus juegos debe ser corrida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Konkan, 71</source>
      <translation>Konkan de 71</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Go down with 71 points, in melds of which one is a run.</source>
      <translation>Te bajas con 71 puntos, y uno de tus juegos debe ser corrida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Konkan partners</source>
      <translation>Konkan en parejas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Two against two. When either partner goes out, the side wins the round.</source>
      <translation>Dos contra dos. Si cierra cualquiera de los dos compañeros, la pareja gana la ronda.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Hand</source>
      <comment>the game</comment>
      <translation>Hand</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Go down with 51 points, then empty your hand. All at once is a Hand.</source>
      <translation>Bájate con 51 puntos y quédate sin cartas. Hacerlo de un jalón es un Hand.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Hand partners</source>
      <translation>Hand en parejas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Hand for two against two, with partners sitting opposite.</source>
      <translation>Hand de dos contra dos, con los compañeros de frente.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Saudi Hand</source>
      <translation>Hand saudí</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Hand in which each opening must beat the one before.</source>
      <translation>Hand en el que cada bajada tiene que superar la anterior.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Gulf Hand</source>
      <translation>Hand del Golfo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Hand with one joker in a meld, and bonuses for a Hand in one colour or suit.</source>
      <translation>Hand con un solo comodín por juego, y premio por un Hand de un color o de un palo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Knock-out Konkan</source>
      <translation>Konkan por eliminación</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/options.py" />
      <source>Go over 301 and you are out. The last one left wins.</source>
      <translation>Si te pasas de 301, quedas fuera. Gana el último que quede.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>A game with partners needs four players, not {players}.</source>
      <translation>Para jugar en parejas hacen falta cuatro jugadores, no {players}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>Knock-out is played without partners.</source>
      <translation>Por eliminación no se juega en parejas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>A meld needs at least two cards that are not jokers.</source>
      <translation>Un juego necesita al menos dos cartas que no sean comodines.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>A set holds four cards at most.</source>
      <translation>Una tercia admite cuatro cartas como máximo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>A set can't hold the same suit twice.</source>
      <translation>En una tercia no se puede repetir el palo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>There is no such meld on the table.</source>
      <translation>Ese juego no está en la mesa.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>A meld on the table keeps all its cards, and its jokers' places.</source>
      <translation>Un juego de la mesa conserva todas sus cartas y los lugares de sus comodines.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>That would leave the meld as it is.</source>
      <translation>Así el juego quedaría igual.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>A set gives up its joker only when all four suits are there.</source>
      <translation>Una tercia solo suelta su comodín cuando están los cuatro palos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>The first turn of a round is only a discard.</source>
      <translation>En el primer turno de la ronda solo se paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>First draw from the stock, or pick up the top discard.</source>
      <translation>Primero roba del mazo o recoge la carta de arriba del montón.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>You have already taken a card this turn.</source>
      <translation>Ya tomaste una carta en este turno.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>You must keep one card to discard.</source>
      <translation>Tienes que quedarte con una carta para pagar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>You must go down with new melds before you add to others.</source>
      <translation>Antes de embonar, tienes que bajarte con juegos nuevos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>To go down you need {needed}, and these melds are worth {value}.</source>
      <translation>Para bajarte necesitas {needed}, y estos juegos suman {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>To go down, one of your melds must be a run.</source>
      <translation>Para bajarte, uno de tus juegos debe ser una corrida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>To pick up {card}, you must lay it in a new meld.</source>
      <translation>Para recoger {card}, tienes que bajar esa carta en un juego nuevo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>To pick up {card}, you must lay it in a new meld or add it to one on the table.</source>
      <translation>Para recoger {card}, tienes que bajar esa carta en un juego nuevo o embonarla en uno de la mesa.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>You can't discard the card that you have just picked up.</source>
      <translation>No puedes pagar la carta que acabas de recoger.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>To ask for konkan, pick up the top discard and meld nothing.</source>
      <translation>Para pedir konkan, recoge la carta de arriba del montón y no bajes nada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>You can't ask for konkan once you are down.</source>
      <translation>Si ya te bajaste, no puedes pedir konkan.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>These house rules have no konkan, so nobody can ask for it.</source>
      <translation>Con estas reglas no hay konkan, así que nadie puede pedirlo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>You can ask for konkan only in the last round.</source>
      <translation>Solo puedes pedir konkan en la última ronda.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>Knock-out has no last round, so nobody can ask for konkan.</source>
      <translation>Por eliminación no hay última ronda, así que nadie puede pedir konkan.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>You have asked for konkan, so you may lay nothing but a whole konkan.</source>
      <translation>Pediste konkan, así que solo puedes bajar un konkan completo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>The stock is empty, so the discards must be shuffled first.</source>
      <translation>Se acabó el mazo, así que primero hay que barajar el montón.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>The discards are shuffled only when a turn begins with an empty stock.</source>
      <translation>El montón solo se baraja cuando un turno empieza sin mazo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/rules/reasons.py" />
      <source>The new stock must be exactly the discards under the top one.</source>
      <translation>El mazo nuevo debe tener justo las cartas del montón, menos la de arriba.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>Went out: {points}</source>
      <translation>Cierre: {points}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>Partner went out: {points}</source>
      <translation>Cierre del compañero: {points}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>Not down: {points}</source>
      <translation>Sin bajarse: {points}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>Lost to a konkan: {points}</source>
      <translation>Konkan en contra: {points}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>All one suit ×{times}.</source>
      <translation>Todo de un palo ×{times}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>All one colour ×{times}.</source>
      <translation>Todo de un color ×{times}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>Ends on a joker ×{times}.</source>
      <translation>Cierra con comodín ×{times}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>Cards: {sum}</source>
      <translation>Cartas: {sum}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>{count}, doubled</source>
      <translation>{count}, al doble</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>{count}, times {times}</source>
      <translation>{count}, por {times}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>Konkan ×2.</source>
      <translation>Konkan ×2.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/counting.py" />
      <source>Hand ×2.</source>
      <translation>Hand ×2.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/draft.py" />
      <source>Melds on the table stay there. To get a joker, put its card in its place.</source>
      <translation>Los juegos de la mesa ahí se quedan. Para llevarte un comodín, pon en su lugar la carta que representa.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/draft.py" />
      <source>First take back the joker that this card freed.</source>
      <translation>Primero regresa a tu mano el comodín que liberó esta carta.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/draft.py" />
      <source>Only the top discard can be picked up.</source>
      <translation>Solo se puede recoger la carta de arriba del montón.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/draft.py" />
      <source>A card from the stock goes into your hand.</source>
      <translation>La carta que robas del mazo va a tu mano.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/draft.py" />
      <source>Swap the joker</source>
      <translation>Cambiar el comodín</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/draft.py" />
      <source>Pick up</source>
      <translation>Recoger</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/draft.py" />
      <source>Lay off</source>
      <translation>Embonar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/fitting.py" />
      <source>That doesn't fit this meld.</source>
      <translation>Eso no embona en este juego.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/fitting.py" />
      <source>A meld is one rank in different suits, or cards in a row in one suit.</source>
      <translation>Un juego lleva cartas del mismo número y distinto palo, o seguidas y del mismo palo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You went out!</source>
      <translation>¡Cerraste!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} went out.</source>
      <translation>{name} cerró.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You went out with a Hand!</source>
      <translation>¡Cerraste con un Hand!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} went out with a Hand.</source>
      <translation>{name} cerró con un Hand.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You made a konkan!</source>
      <translation>¡Hiciste konkan!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} made a konkan.</source>
      <translation>{name} hizo konkan.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>I'm out!</source>
      <translation>¡Cerré!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>Hand!</source>
      <translation>¡Hand!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>Konkan!</source>
      <translation>¡Konkan!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>round {round}</source>
      <translation>ronda {round}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>round {round} of {rounds}</source>
      <translation>ronda {round} de {rounds}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>To go down: {points}</source>
      <translation>Para bajarse: {points}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>Asking for konkan</source>
      <translation>Va por konkan</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>Draw a card.</source>
      <comment>name of a move</comment>
      <translation>Robar una carta.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>Pick up the discard.</source>
      <comment>name of a move</comment>
      <translation>Recoger del montón.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>Ask for konkan.</source>
      <comment>name of a move</comment>
      <translation>Pedir konkan.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>Take {cards}.</source>
      <comment>name of a move</comment>
      <translation>Llevarte {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You laid a meld: {cards}.</source>
      <translation>Bajaste un juego: {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} laid a meld: {cards}.</source>
      <translation>{name} bajó un juego: {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You swapped {card} for a joker.</source>
      <translation>Cambiaste {card} por un comodín.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} swapped {card} for a joker.</source>
      <translation>{name} cambió {card} por un comodín.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You took a joker in return for: {cards}.</source>
      <translation>Te llevaste un comodín a cambio de: {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} took a joker in return for: {cards}.</source>
      <translation>{name} se llevó un comodín a cambio de: {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You laid off {card}.</source>
      <translation>Embonaste {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} laid off {card}.</source>
      <translation>{name} embonó {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You added to a meld: {cards}.</source>
      <translation>Embonaste en un juego: {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} added to a meld: {cards}.</source>
      <translation>{name} embonó en un juego: {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You picked up {card}.</source>
      <translation>Recogiste {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} picked up {card}.</source>
      <translation>{name} recogió {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You asked for konkan.</source>
      <translation>Pediste konkan.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} asked for konkan.</source>
      <translation>{name} pidió konkan.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>Down with {points}</source>
      <comment>I am</comment>
      <translation>Me bajo con {points}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} drew a card.</source>
      <translation>{name} robó una carta.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>You drew {card}.</source>
      <translation>Robaste {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>{name} drew {card}.</source>
      <translation>{name} robó {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>Nobody went out, so the round is dealt again.</source>
      <translation>Nadie cerró, así que se repite la ronda.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/narrator.py" />
      <source>The discards were shuffled into a new stock.</source>
      <translation>Se barajó el montón para hacer un mazo nuevo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/openings.py" />
      <source>You can't go down yet: it takes {needed}, and your hand makes {value}.</source>
      <translation>Todavía no te puedes bajar: necesitas {needed} y juntas {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/openings.py" />
      <source>You can go down, but not with this meld as it lies.</source>
      <translation>Sí te puedes bajar, pero no con este juego así.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/konkan/table/piles.py" />
      <source>{n} points</source>
      <translation>
        <numerusform>{n} punto</numerusform>
        <numerusform>{n} puntos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/piles.py" />
      <source>Discards</source>
      <translation>Montón</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Lay what you wish, then discard.</source>
      <translation>Baja lo que quieras y luego paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>You can lay a meld, or add to any on the table. Then discard.</source>
      <translation>Puedes bajar un juego o embonar en cualquiera de la mesa. Luego paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>You can go down now, or discard and keep your melds for later.</source>
      <translation>Ya te puedes bajar, o pagar y guardarte tus juegos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>You start with an extra card: move one to the pile, to discard it.</source>
      <translation>Empiezas con una carta de más: lleva una al montón para pagar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Draw from the stock, or pick up the top discard.</source>
      <translation>Roba del mazo o recoge la carta de arriba del montón.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Draw a card from the stock.</source>
      <translation>Roba una carta del mazo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Discard to ask for konkan: you may then pick up any discard, but lay nothing less than a konkan. Reset takes it back.</source>
      <translation>Paga para pedir konkan: podrás recoger cualquier carta pagada, pero solo bajarte con un konkan. Reiniciar turno lo cancela.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>{cause} Lay more, or press Reset to take it all back.</source>
      <translation>{cause} Baja más, o presiona Reiniciar turno.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Discard your last card to go out.</source>
      <translation>Paga tu última carta para cerrar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Lay more if you wish, then discard.</source>
      <translation>Baja más si quieres, y luego paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Knocked out</source>
      <translation>Fuera</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Down with {points}</source>
      <comment>you</comment>
      <translation>Te bajaste con {points}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Down with {points}</source>
      <translation>Se bajó con {points}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Down</source>
      <translation>Ya se bajó</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>Not down</source>
      <translation>Sin bajarse</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/prompts.py" />
      <source>{count} of {goal}, no run</source>
      <translation>{count} de {goal}, sin corrida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/uses.py" />
      <source>Can be laid off</source>
      <translation>Se puede embonar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/konkan/table/uses.py" />
      <source>Frees a joker</source>
      <translation>Libera un comodín</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/table/draft.py" />
      <source>Wait for your turn. Meanwhile you can rearrange your hand.</source>
      <translation>Espera tu turno. Mientras, puedes acomodar tus cartas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/table/draft.py" />
      <source>First turn the top card of the stock.</source>
      <translation>Primero destapa una carta del mazo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/table/draft.py" />
      <source>That card can't go there.</source>
      <translation>Esa carta no puede ir ahí.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/table/draft.py" />
      <source>Those cards are not yours to move.</source>
      <translation>Esas cartas no las puedes mover.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/table/draft.py" />
      <source>Choose just one card, from your hand.</source>
      <translation>Elige una sola carta de tu mano.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/table/draft.py" />
      <source>First finish your melds: each needs three cards that belong together.</source>
      <translation>Primero completa tus juegos: cada uno necesita tres cartas que vayan juntas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/table/narration.py" />
      <source>Lay {cards}.</source>
      <comment>name of a move</comment>
      <translation>Bajar {cards}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/games/table/narration.py" />
      <source>{n} cards left</source>
      <translation>
        <numerusform>Queda {n} carta</numerusform>
        <numerusform>Quedan {n} cartas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/table/piles.py" />
      <source>Player {number}</source>
      <translation>Jugador {number}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/games/table/piles.py" />
      <source>Stock: {count}</source>
      <translation>Mazo: {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/daily.py" />
      <source>{game}: daily deal {number} of {count}</source>
      <translation>{game}: partida del día {number} de {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/daily.py" />
      <source>{result} ({points})</source>
      <translation>{result} ({points})</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/daily.py" />
      <source>{result}, with help</source>
      <translation>{result}, con ayuda</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/daily.py" />
      <source>Won {won} of {count}</source>
      <translation>Gané {won} de {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/house_rules.py" />
      <source>House rules that you saved.</source>
      <translation>Reglas de la casa que guardaste.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/house_rules.py" />
      <source>{name}</source>
      <translation>{name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/house_rules.py" />
      <source>Yes</source>
      <translation>Sí</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/house_rules.py" />
      <source>No</source>
      <translation>No</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/ladder.py" />
      <source>{name} and {partner}</source>
      <translation>{name} y {partner}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Off the mark</source>
      <translation>El estreno</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Win a deal.</source>
      <translation>Gana una partida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>On a roll</source>
      <translation>En racha</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Win five deals in a row without help.</source>
      <translation>Gana cinco partidas seguidas sin ayuda.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Old hand</source>
      <translation>Colmillo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Win a hundred deals.</source>
      <translation>Gana cien partidas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Clean sweep</source>
      <translation>Zapato</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Win every deal of a match of three or more.</source>
      <translation>Gana todas las partidas de un encuentro de tres o más.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>{won}–{lost}</source>
      <translation>{won}–{lost}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>The comeback</source>
      <translation>La remontada</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Win a match in which you were last at half time.</source>
      <translation>Gana un encuentro en el que ibas al último a la mitad.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Giant killer</source>
      <translation>Matagigantes</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Beat Jaguar in a match, without help.</source>
      <translation>Gánale un encuentro a Jaguar, sin ayuda.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Top of the ladder</source>
      <translation>Hasta arriba</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Beat all eight characters.</source>
      <translation>Gánales a los ocho personajes.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Better than the expert</source>
      <translation>Mejor que el experto</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Do better than the expert in a daily deal, without help.</source>
      <translation>Supera al experto en una partida del día, sin ayuda.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>A perfect day</source>
      <translation>Día redondo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Win all of a day's deals.</source>
      <translation>Gana todas las partidas de un día.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>A regular</source>
      <translation>Cliente de la casa</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/medals.py" />
      <source>Play the daily deals of seven days in a row.</source>
      <translation>Juega las partidas de siete días seguidos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/daily.py" />
      <source>The expert is still playing your cards…</source>
      <translation>El experto sigue jugando tus cartas…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/daily.py" />
      <source>You: {own} · Expert: {expert}</source>
      <translation>Tú: {own} · Experto: {expert}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/daily.py" />
      <source>Better than the expert! {results}</source>
      <translation>¡Mejor que el experto! {results}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/daily.py" />
      <source>Next daily deal</source>
      <translation>Siguiente del día</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/daily.py" />
      <source>The day's results</source>
      <translation>Resultados del día</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/guided.py" />
      <source>Home</source>
      <translation>Inicio</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/lesson.py" />
      <source>Like this. Now finish the move.</source>
      <translation>Así se hace. Ahora termina la jugada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/lesson.py" />
      <source>Lesson {number} of {count}: {title}
{text}</source>
      <translation>Lección {number} de {count}: {title}
{text}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/lesson.py" />
      <source>{game}: lessons</source>
      <translation>{game}: lecciones</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/lesson.py" />
      <source>Next lesson</source>
      <translation>Siguiente lección</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/lesson.py" />
      <source>Click the stock, or press Space, to turn up a card.</source>
      <translation>Haz clic en el mazo, o presiona Espacio, para destapar una carta.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/lesson.py" />
      <source>Watch what the others lay and let go: it tells you what they need.</source>
      <translation>Fíjate en lo que bajan y sueltan los demás: así sabes qué buscan.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/lesson.py" />
      <source>You have finished the lessons.</source>
      <translation>Terminaste las lecciones.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/lesson.py" />
      <source>Fewer points are better.</source>
      <translation>Entre menos puntos, mejor.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/mode.py" />
      <source>Back to the game</source>
      <translation>Volver a la partida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/puzzle.py" />
      <source>This is the best move.</source>
      <translation>Esta es la mejor jugada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/puzzle.py" />
      <source>Drill: {principle}</source>
      <translation>Práctica: {principle}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/puzzle.py" />
      <source>Find the best move. The principle doesn't always apply!</source>
      <translation>Encuentra la mejor jugada. ¡Ojo: la máxima no siempre aplica!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/puzzle.py" />
      <source>Puzzle {stars}</source>
      <translation>Reto {stars}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/puzzle.py" />
      <source>Find the best move.</source>
      <translation>Encuentra la mejor jugada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/puzzle.py" />
      <source>Puzzle: from one of your games</source>
      <translation>Reto: de una de tus partidas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/modes/puzzle.py" />
      <source>You went wrong here. Find a better move.</source>
      <translation>Aquí te equivocaste. Busca una jugada mejor.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/onward.py" />
      <source>You beat {name}! You are at the top of the ladder.</source>
      <translation>¡Le ganaste a {name}! Llegaste hasta arriba de la escalera.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/onward.py" />
      <source>New match</source>
      <translation>Nuevo encuentro</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/onward.py" />
      <source>You beat {name}! Next up: {rival}.</source>
      <translation>¡Le ganaste a {name}! Sigue {rival}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/onward.py" />
      <source>Play {rival}</source>
      <translation>Jugar contra {rival}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/puzzles.py" />
      <source>Easy</source>
      <comment>puzzle</comment>
      <translation>Fáciles</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/puzzles.py" />
      <source>Medium</source>
      <comment>puzzle</comment>
      <translation>Medios</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/puzzles.py" />
      <source>Hard</source>
      <comment>puzzle</comment>
      <translation>Difíciles</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/saver.py" />
      <source>The game is open in another window too. This one's game goes to the history when you quit.</source>
      <translation>El programa también está abierto en otra ventana. La partida de esta se irá al historial cuando salgas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/play/saver.py" />
      <source>Your unfinished game is kept in the history, where you can take it up again.</source>
      <translation>Tu partida sin terminar quedó en el historial; ahí la puedes retomar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Why?</source>
      <comment>opens a principle's page</comment>
      <translation>¿Por qué?</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Show me</source>
      <translation>Muéstrame</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>There is a much better move.</source>
      <translation>Hay una jugada mucho mejor.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Remember: {principle}.</source>
      <translation>Acuérdate: {principle}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Play it anyway</source>
      <translation>Jugarla así</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Take it back</source>
      <translation>Deshacerla</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Take it back?</source>
      <translation>¿Deshaces la jugada?</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Leave</source>
      <comment>a puzzle, or the mistakes tried again</comment>
      <translation>Salir</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>The answer</source>
      <comment>of a puzzle</comment>
      <translation>La respuesta</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Next</source>
      <comment>puzzle or mistake</comment>
      <translation>Siguiente</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Skip</source>
      <translation>Saltar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>The coach is weighing your move…</source>
      <translation>El entrenador está valorando tu jugada…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>{game}, {stage}</source>
      <translation>{game}, {stage}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Try again</source>
      <translation>Intentar de nuevo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>There is a better move.</source>
      <translation>Hay una jugada mejor.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Your move is as good as the expert's. {reason}</source>
      <translation>Tu jugada es tan buena como la del experto. {reason}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Done</source>
      <translation>Listo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/coach_status.py" />
      <source>Solved!</source>
      <translation>¡Resuelto!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/hints.py" />
      <source>The computer could not think of a hint. Please try again.</source>
      <translation>A la computadora no se le ocurrió ninguna pista. Inténtalo de nuevo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/hints.py" />
      <source>{advice} (Undo brings back what you had laid.)</source>
      <translation>{advice} (Deshacer regresa lo que habías bajado.)</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/hints.py" />
      <source>This is about as good as the best move.</source>
      <translation>Esta es casi tan buena como la mejor jugada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/hints.py" />
      <source>This is not as good as the best move.</source>
      <translation>Esta no es tan buena como la mejor.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/presentation/coaching/insights.py" />
      <source>You wait for {n} live cards</source>
      <translation>
        <numerusform>Esperas {n} carta viva</numerusform>
        <numerusform>Esperas {n} cartas vivas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/insights.py" />
      <source>Probably holds</source>
      <translation>Ha de tener</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/moments.py" />
      <source>Good luck</source>
      <comment>a lucky card</comment>
      <translation>Golpe de suerte</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/moments.py" />
      <source>Bad luck</source>
      <translation>Mala suerte</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/moments.py" />
      <source>A turn in your favour</source>
      <translation>Un giro a tu favor</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/moments.py" />
      <source>A turn against you</source>
      <translation>Un giro en tu contra</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/moments.py" />
      <source>The cards as they were dealt.</source>
      <translation>Las cartas que se repartieron.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/moments.py" />
      <source>It was {card}.</source>
      <translation>Era {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/moments.py" />
      <source>The hidden cards suited your move.</source>
      <translation>Las cartas ocultas favorecieron tu jugada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/moments.py" />
      <source>The hidden cards were against your move.</source>
      <translation>Las cartas ocultas no favorecieron tu jugada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/move_check.py" />
      <source>The coach could not judge that move. Please try again.</source>
      <translation>El entrenador no pudo valorar esa jugada. Inténtalo de nuevo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/move_words.py" />
      <source>Of 100 such deals, you win {wins} and lose {losses}.</source>
      <translation>De 100 partidas así, ganas {wins} y pierdes {losses}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/move_words.py" />
      <source>Points this round: about {points} (fewer is better).</source>
      <translation>Puntos en esta ronda: cerca de {points} (entre menos, mejor).</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/move_words.py" />
      <source>Chance to win the match: {share}.</source>
      <translation>Probabilidad de ganar el encuentro: {share}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/move_words.py" />
      <source>Your chance to win the match went from {before} to {after}.</source>
      <translation>Tu probabilidad de ganar el encuentro pasó de {before} a {after}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/move_words.py" />
      <source>Your chance to win went from {win} to {new_win}, and to lose from {loss} to {new_loss}.</source>
      <translation>Tu probabilidad de ganar pasó de {win} a {new_win}, y la de perder, de {loss} a {new_loss}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/principle_pages.py" />
      <source>Laid by {name}</source>
      <translation>Lo que bajó {name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/principle_pages.py" />
      <source>Your melds</source>
      <translation>Tus juegos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/principle_pages.py" />
      <source>Your hand</source>
      <translation>Tu mano</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/review.py" />
      <source>The coach is going through the deal…</source>
      <translation>El entrenador está repasando la partida…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/review.py" />
      <source>The coach could not review every move.</source>
      <translation>El entrenador no pudo repasar todas las jugadas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/review.py" />
      <source>Try again: {number} of {count}</source>
      <translation>Otro intento: {number} de {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/review.py" />
      <source>Your move was: {move} Find a better one.</source>
      <translation>Tu jugada fue: {move} Busca una mejor.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/session.py" />
      <source>An imagined deal</source>
      <translation>Una partida imaginada</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/show_me.py" />
      <source>Imagined: the hidden cards are made up</source>
      <translation>Imaginado: las cartas ocultas son inventadas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/show_me.py" />
      <source>This goes by the cards that you could see. The review's chart knows every hand, so it differs.</source>
      <translation>Aquí solo cuenta lo que podías ver. La gráfica del repaso conoce todas las manos, y por eso difiere.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/show_me.py" />
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/show_me.py" />
      <source>Imagining a deal…</source>
      <translation>Imaginando una partida…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/show_me.py" />
      <source>No short line shows it: the difference adds up over many deals</source>
      <translation>No se ve en pocas jugadas: la diferencia se nota a la larga</translation>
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
      <translation>Las mismas cartas, con la jugada buena: {move}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/show_me.py" />
      <source>The worse move</source>
      <translation>La jugada floja</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/show_me.py" />
      <source>How the worse move can go wrong: {move}</source>
      <translation>Así puede salir mal la peor jugada: {move}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/show_me.py" />
      <source>The better move</source>
      <translation>La jugada buena</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/coaching/show_me.py" />
      <source>Figures</source>
      <comment>a move's chances, as numbers</comment>
      <translation>Números</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/games.py" />
      <source>This is practice: it won't count in your statistics.</source>
      <translation>Esto es práctica: no cuenta en tus estadísticas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/games.py" />
      <source>{file} can't be opened. {cause}</source>
      <translation>No se puede abrir {file}. {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/games.py" />
      <source>{file} can't be saved: {cause}</source>
      <translation>No se puede guardar {file}: {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/games.py" />
      <source>This is practice: the computer plays the other people's cards.</source>
      <translation>Esto es práctica: la computadora juega las cartas de las demás personas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Beaten, with help</source>
      <translation>Le ganaste, con ayuda</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Beaten</source>
      <translation>Le ganaste</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>With {partner}, against {names}</source>
      <translation>Con {partner}, contra {names}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Against {names}</source>
      <translation>Contra {names}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Deal {number}</source>
      <translation>Partida {number}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Go on</source>
      <comment>with a daily deal</comment>
      <translation>Seguir</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Play</source>
      <comment>a daily deal</comment>
      <translation>Jugar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Watch the expert</source>
      <translation>Ver al experto</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>The deals grow harder as you go. After each, see how the expert did with the same cards.</source>
      <translation>Cada una es más difícil que la anterior. Al terminarla, mira cómo le fue al experto con las mismas cartas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>You won {won} of {count}.</source>
      <translation>Ganaste {won} de {count}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>You won {won} of {count}. With the same cards, the expert won {expert}.</source>
      <translation>Ganaste {won} de {count}. Con las mismas cartas, el experto ganó {expert}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>This is for a table of {count}, not your usual {usual}.</source>
      <translation>Aquí la mesa es de {count}, no de {usual} como la tuya.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>{n} days in a row</source>
      <translation>
        <numerusform>Llevas {n} día</numerusform>
        <numerusform>Llevas {n} días seguidos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Longest streak: {n} days</source>
      <translation>
        <numerusform>Tu mejor racha: {n} día</numerusform>
        <numerusform>Tu mejor racha: {n} días</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Your partner: {name}</source>
      <translation>Tu pareja: {name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>{game}, for two. {match}</source>
      <translation>{game}, mano a mano. {match}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>On your own</source>
      <translation>Mano a mano</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Two against two. {match}</source>
      <translation>Dos contra dos. {match}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>With a partner</source>
      <translation>En parejas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Next puzzle</source>
      <translation>Siguiente reto</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Your own mistakes</source>
      <translation>Tus errores</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Solved: {done} of {count}</source>
      <translation>Llevas {done} de {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>None for now</source>
      <translation>Ninguno por ahora</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Each teaches a principle, named once you solve it. Those that you miss come back.</source>
      <translation>Cada reto enseña una máxima, que sabrás al resolverlo. Los que falles vuelven.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/challenges.py" />
      <source>Each lesson is a move or two, and the last is a whole deal. Your game waits for you.</source>
      <translation>Cada lección es de una o dos jugadas, y la última es una partida completa. Tu juego te espera.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Played: {done} of {count}</source>
      <translation>Llevas {done} de {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>You have beaten them all</source>
      <translation>Ya les ganaste a todos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Next up: {rival}</source>
      <translation>Sigue {rival}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Today's deals</source>
      <translation>Partidas del día</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>The ladder</source>
      <translation>La escalera</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Puzzles</source>
      <translation>Retos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Lessons</source>
      <translation>Lecciones</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Finished: {done} of {count}</source>
      <translation>Llevas {done} de {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Progress</source>
      <translation>Tu progreso</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>{n} medals</source>
      <translation>
        <numerusform>{n} medalla</numerusform>
        <numerusform>{n} medallas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Wins, skill and medals</source>
      <translation>Victorias y medallas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Your game is waiting</source>
      <translation>Tu juego te espera</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Go on</source>
      <comment>with your game</comment>
      <translation>Seguir</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Deal again</source>
      <translation>Repartir de nuevo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Play {game}</source>
      <translation>A jugar {game}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Deal</source>
      <comment>button that starts a game</comment>
      <translation>Repartir</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>Go on with {game}</source>
      <translation>Seguir con {game}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/front.py" />
      <source>New game…</source>
      <translation>Nueva partida…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/home.py" />
      <source>This game can't be opened. {cause}</source>
      <translation>No se puede abrir esta partida. {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/home.py" />
      <source>Saved as {file}.</source>
      <translation>Se guardó como {file}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/naming.py" />
      <source>Guest</source>
      <translation>Invitado</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/new_game.py" />
      <source>{rule}: {value}</source>
      <translation>{rule}: {value}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/new_game.py" />
      <source>; </source>
      <translation>; </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/new_game.py" />
      <source>Differs from {preset}. {changes}.</source>
      <translation>Como {preset}, con cambios. {changes}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/new_game.py" />
      <source>Person</source>
      <translation>Persona</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/new_game.py" />
      <source>{who} · side {number}</source>
      <translation>{who} · pareja {number}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/new_game.py" />
      <source>Choose a number from {lowest} to {highest}.</source>
      <translation>Elige un número del {lowest} al {highest}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/new_game.py" />
      <source>{reason} Changed to “{change}”.</source>
      <translation>{reason} Quedó en “{change}”.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/new_game.py" />
      <source>The game already has rules called “{name}”. Choose another name.</source>
      <translation>El juego ya trae unas reglas llamadas “{name}”. Elige otro nombre.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/new_game.py" />
      <source>“{name}” is now in the list of rules.</source>
      <translation>“{name}” ya está en la lista de reglas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/new_game.py" />
      <source>“{name}” is removed. Save brings it back.</source>
      <translation>Quitaste “{name}”. Con Guardar vuelve.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>You are playing clearly better than you did.</source>
      <translation>Se nota que juegas mejor que antes.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>You are playing about as well as you did.</source>
      <translation>Juegas más o menos como antes.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>You are not playing as well as you did.</source>
      <translation>No estás jugando tan bien como antes.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Slips in your last {n} deals: {slips}.</source>
      <translation>
        <numerusform>Descuidos en tu última partida: {slips}.</numerusform>
        <numerusform>Descuidos en tus últimas {n} partidas: {slips}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Down from {count}.</source>
      <translation>Vas mejorando; antes: {count}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Up from {count}.</source>
      <translation>Van en aumento; antes: {count}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Reading your earlier games. This happens only once…</source>
      <translation>Leyendo tus partidas de antes. Es solo esta vez…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Without help. Your best is {best}.</source>
      <translation>Sin ayuda. Tu récord es {best}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Deals won</source>
      <translation>Partidas ganadas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Matches won</source>
      <translation>Encuentros ganados</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Wins in a row</source>
      <translation>Ganadas al hilo</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>The share of your last {n} deals.</source>
      <translation>
        <numerusform>De tu última partida ({n}).</numerusform>
        <numerusform>De tus últimas {n} partidas.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Finish a deal, and your wins will be drawn here.</source>
      <translation>Termina una partida y aquí verás cómo vas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Drill it</source>
      <translation>Practícala</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Of {count} played</source>
      <translation>De {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Of {count} played, with {drawn} drawn</source>
      <translation>De {count}, con {drawn} en tablas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Skill is how close you play to the expert, whatever the cards do.</source>
      <translation>Qué tan cerca juegas del experto, salgan como salgan las cartas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>It shows after your first deal. Only hinted choices are left out.</source>
      <translation>Aparece desde tu primera partida. Solo quedan fuera las jugadas con pista.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Skill</source>
      <translation>Habilidad</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>It is a rough figure so far, and firms up with each deal.</source>
      <translation>Por ahora es aproximada, y se afina con cada partida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Skill: {figure} (between {low} and {high})</source>
      <translation>Habilidad: {figure} (entre {low} y {high})</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Deals: {record}</source>
      <translation>Partidas: {record}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Matches: {record}</source>
      <translation>Encuentros: {record}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>As partners: {record}</source>
      <translation>De pareja: {record}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>× {count}</source>
      <translation>× {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>{result}: {won} of {count} deals</source>
      <translation>{result}: {won} de {count} partidas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>When</source>
      <translation>Fecha</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Game</source>
      <translation>Juego</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Opponents</source>
      <translation>Rivales</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Deal number</source>
      <translation>Número de partida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/home/progress.py" />
      <source>Share won</source>
      <translation>% ganado</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/people.py" />
      <source>The profile can't be removed: {cause}</source>
      <translation>No se puede eliminar el perfil: {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/people.py" />
      <source>The game is open in another window too.</source>
      <translation>El programa también está abierto en otra ventana.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/people.py" />
      <source>The profile “{name}” was imported.</source>
      <translation>Se importó el perfil “{name}”.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/card_counts.py" />
      <source>Unseen</source>
      <comment>cards</comment>
      <translation>Sin ver</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/card_counts.py" />
      <source>Mine</source>
      <comment>cards</comment>
      <translation>Mías</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/card_counts.py" />
      <source>Melded</source>
      <comment>cards</comment>
      <translation>Bajadas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/card_counts.py" />
      <source>Dead</source>
      <comment>cards</comment>
      <translation>Muertas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Quick, quick! No time to lose!</source>
      <translation>¡Rápido, rápido, que se hace tarde!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Hey! I wasn't ready!</source>
      <translation>¡Oye, no estaba listo!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>First! Again, again!</source>
      <translation>¡Primero! ¡Otra, otra!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Too fast for my own good.</source>
      <translation>Eso me pasa por acelerado.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>All in good time.</source>
      <translation>Todo a su tiempo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Oh dear. What's the hurry?</source>
      <translation>Ay, ¿y cuál es la prisa?</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Slow and steady, you see.</source>
      <translation>Más vale paso que dure.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Over already? I was just starting.</source>
      <translation>¿Ya? Si apenas iba empezando.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Didn't see that coming, eh?</source>
      <translation>¿A que no te la esperabas?</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>That's my trick!</source>
      <translation>¡Esa maña es mía!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Finders keepers.</source>
      <translation>Matanga, dijo la changa.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>I didn't want that one anyway.</source>
      <translation>Al cabo que ni quería.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Nothing ventured, nothing gained!</source>
      <translation>¡El que no arriesga no gana!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Now it gets interesting.</source>
      <translation>Ahora sí se puso bueno.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Luck loves me tonight!</source>
      <translation>¡Hoy ando de suerte!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Double or nothing?</source>
      <translation>¿Doble o nada?</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>I have thought this through.</source>
      <translation>Lo tengo bien pensado.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Hm. I feared as much.</source>
      <translation>Mmm. Me lo temía.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Patience pays.</source>
      <translation>La paciencia paga.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Noted, for next time.</source>
      <translation>Tomo nota para la próxima.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>I've been watching you.</source>
      <translation>No les quito el ojo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Grr. I'll remember that.</source>
      <translation>Grr. Esta me la pagas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Nothing gets past me.</source>
      <translation>A mí no se me escapa nada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>You slipped away. This time.</source>
      <translation>Te me escapaste… por esta vez.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Try to keep up.</source>
      <translation>A ver si me alcanzan.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>A little headwind.</source>
      <translation>Un vientecito en contra.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>One swoop is enough.</source>
      <translation>Con una picada basta.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Beaten by a feather.</source>
      <translation>Me ganaron por una pluma.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Every card tells me something.</source>
      <translation>Cada carta me dice algo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Good. A worthy move.</source>
      <translation>Bien. Esa sí fue jugada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>As I counted.</source>
      <translation>Me salieron las cuentas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/character_lines.py" />
      <source>Well played. I bow to that.</source>
      <translation>Bien jugado. Mis respetos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/coach_rows.py" />
      <source>safe to discard</source>
      <translation>se puede pagar sin riesgo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/coach_rows.py" />
      <source>a little risky to discard</source>
      <translation>pagarla tiene algo de riesgo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/coach_rows.py" />
      <source>risky to discard</source>
      <translation>pagarla es arriesgado</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/coach_rows.py" />
      <source>dangerous to discard</source>
      <translation>pagarla es peligroso</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/coach_rows.py" />
      <source>{place}: {cards}</source>
      <translation>{place}: {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/coach_rows.py" />
      <source>{waits}; likely in another hand: {cards}</source>
      <translation>{waits}; quizá en otra mano: {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/drops.py" />
      <source>Turn a card</source>
      <translation>Destapar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/move_log.py" />
      <source>Meld: {cards}.</source>
      <translation>Juego: {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/move_log.py" />
      <source>Passed by everybody: {cards}.</source>
      <translation>Todos pasaron: {cards}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/offer_rows.py" />
      <source>Add to your set</source>
      <translation>A tu tercia</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/offer_rows.py" />
      <source>Add to your run</source>
      <translation>A tu corrida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/offer_rows.py" />
      <source>Set of {count}</source>
      <translation>{count} iguales</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/offer_rows.py" />
      <source>Run of {count}</source>
      <translation>Corrida de {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/offer_rows.py" />
      <source>Lay them all</source>
      <translation>Bajar todo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>Your turn: turn the top card of the stock.</source>
      <translation>Te toca: destapa una carta del mazo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>{game}, deal number {number}</source>
      <translation>{game}, partida número {number}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>{deal} (practice)</source>
      <translation>{deal} (práctica)</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>Ladder: {rival}</source>
      <translation>Escalera: {rival}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>You can't meld {card}, so it passes.</source>
      <translation>No te sirve {card}: pasas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>Your move. The earlier ones are in the drawer (F9).</source>
      <translation>Te toca. Las jugadas de antes están en el cajón (F9).</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>{name} is thinking…</source>
      <translation>{name} está pensando…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>Skip to the result</source>
      <translation>Ir al resultado</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>Reset</source>
      <translation>Reiniciar turno</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>{name}, it's you again</source>
      <translation>{name}, te toca otra vez</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/presenter.py" />
      <source>Pass the computer to {name}</source>
      <translation>Pásale la computadora a {name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>Wins</source>
      <translation>Victorias</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>You share the match.</source>
      <translation>Compartes el triunfo del encuentro.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>The match is shared.</source>
      <translation>El encuentro termina en empate.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>You won the match!</source>
      <translation>¡Ganaste el encuentro!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>{name} won the match.</source>
      <translation>{name} ganó el encuentro.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>{names} won the match.</source>
      <comment>two partners</comment>
      <translation>{names} ganaron el encuentro.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>Your side won the match!</source>
      <translation>¡Tu pareja y tú ganaron el encuentro!</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>You are knocked out.</source>
      <translation>Quedas fuera del encuentro.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>{name} is knocked out.</source>
      <translation>{name} queda fuera del encuentro.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>This round</source>
      <translation>Esta ronda</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>Next round</source>
      <translation>Siguiente ronda</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>This deal</source>
      <translation>Esta partida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>Next deal</source>
      <translation>Siguiente partida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/results.py" />
      <source>Watch the rest</source>
      <translation>Ver el resto</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/session.py" />
      <source>Playing out the rest of the match…</source>
      <translation>Jugando lo que falta del encuentro…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>A face-down card</source>
      <translation>Una carta tapada</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>Joker, freed by {first} and {second}</source>
      <translation>Comodín, que se libera con {first} y {second}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>Joker, standing for {card}</source>
      <translation>Comodín, vale como {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>new</source>
      <comment>of a card</comment>
      <translation>nueva</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>{thing} ({note})</source>
      <translation>{thing} ({note})</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>{card}, lifted</source>
      <translation>{card}, carta levantada</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>{place} (drop here: {action})</source>
      <translation>{place} (suelta aquí: {action})</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>{name}: {progress}, {score}</source>
      <translation>{name}: {progress}, {score}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>{name}: {score}</source>
      <translation>{name}: {score}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>Partner</source>
      <translation>Compañero</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>Dealer</source>
      <translation>Reparte</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>{n} deals won</source>
      <translation>
        <numerusform>{n} partida ganada</numerusform>
        <numerusform>{n} partidas ganadas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>says “{words}”</source>
      <translation>dice “{words}”</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>Meld: {cards}</source>
      <translation>Juego: {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/snapshot.py" />
      <source>keeps {cards}</source>
      <translation>te quedas con {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/story.py" />
      <source>You</source>
      <translation>Tú</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/story.py" />
      <source>You cut lowest, with {card}, and dealt.</source>
      <translation>Cortaste la carta más baja, {card}, y repartiste.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/story.py" />
      <source>{name} cut lowest, with {card}, and dealt.</source>
      <translation>{name} cortó la carta más baja, {card}, y repartió.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/table_rows.py" />
      <source>Can be melded</source>
      <translation>Te sirve</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/presentation/table/table_rows.py" />
      <source>Your hand: {n} cards</source>
      <translation>
        <numerusform>Tu mano: {n} carta</numerusform>
        <numerusform>Tu mano: {n} cartas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/table_rows.py" />
      <source>Hand of {name}: {cards}</source>
      <translation>Mano de {name}: {cards}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../conquian_desktop/presentation/table/table_rows.py" />
      <source>Hand of {name}: {n} cards</source>
      <translation>
        <numerusform>Mano de {name}: {n} carta</numerusform>
        <numerusform>Mano de {name}: {n} cartas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/table_rows.py" />
      <source>Your meld: {cards}</source>
      <translation>Tu juego: {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/table_rows.py" />
      <source>Meld of {name}: {cards}</source>
      <translation>Juego de {name}: {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/table_rows.py" />
      <source>Pile: {cards}</source>
      <translation>Montón: {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/table_rows.py" />
      <source>Pile: no card is face up</source>
      <translation>Montón: no hay carta destapada</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/presentation/table/table_rows.py" />
      <source>Pool: {count}</source>
      <translation>Pozo: {count}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/options.py" />
      <source>How many sit at the table.</source>
      <translation>Cuántos se sientan a la mesa.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/options.py" />
      <source>Players</source>
      <translation>Jugadores</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>This deal is over, so no more moves can be made.</source>
      <translation>Esta partida ya terminó, así que no hay más jugadas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>It is another player's turn.</source>
      <translation>Le toca a otro jugador.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>You don't have {card} in your hand.</source>
      <translation>No tienes {card} en la mano.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>A new deal can't start before the last one is finished.</source>
      <translation>No se puede repartir de nuevo hasta que termine la partida anterior.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>The match is over, so there are no more deals.</source>
      <translation>El encuentro terminó, así que ya no se reparte.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>Seat {dealer} should deal now.</source>
      <translation>Ahora le toca repartir al lugar {dealer}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>There should be one hand for each player: {players}, not {hands}.</source>
      <translation>Debe haber una mano por jugador: {players}, no {hands}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>The number of cards dealt to seat {seat} should be {size}, not {given}.</source>
      <translation>El número de cartas repartidas al lugar {seat} debe ser {size}, no {given}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>Seat {seat} is out of the match, and gets no cards.</source>
      <translation>El lugar {seat} ya quedó fuera del encuentro y no recibe cartas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>The deal holds {card} more often than this game's pack does.</source>
      <translation>Entre las cartas repartidas aparece {card} más veces que en la baraja de este juego.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>The deal lacks {card}.</source>
      <translation>Entre las cartas repartidas falta {card}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>This game has no option called “{name}”.</source>
      <translation>Este juego no tiene ninguna opción llamada “{name}”.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>The option “{name}” can't be {value}. It takes: {allowed}.</source>
      <translation>La opción “{name}” no puede ser {value}. Admite: {allowed}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>This game has no move called {name}. Its moves are: {moves}.</source>
      <translation>Este juego no tiene ninguna jugada llamada {name}. Sus jugadas son: {moves}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>“{key}” doesn't belong here.</source>
      <translation>“{key}” no va aquí.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>“{key}” is missing.</source>
      <translation>Falta “{key}”.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>{text} is not a card. Cards are written like AS, 7H or TD.</source>
      <translation>{text} no es una carta. Las cartas se escriben así: AS, 7H o TD.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>“{key}” should be exactly one card.</source>
      <translation>“{key}” debe ser una sola carta.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>“{key}” should be text in quotation marks, not {value}.</source>
      <translation>“{key}” debe ser un texto entre comillas, no {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>“{key}” should be a whole number from 0 to {most}, not {value}.</source>
      <translation>“{key}” debe ser un número entero de 0 a {most}, no {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>“{key}” should be true or false, not {value}.</source>
      <translation>“{key}” debe ser true o false, no {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>“{key}” should be a list in square brackets, not {value}.</source>
      <translation>“{key}” debe ser una lista entre corchetes, no {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>“{key}” should be an object in curly brackets, not {value}.</source>
      <translation>“{key}” debe ser un objeto entre llaves, no {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>Each item of “{key}” should be in curly brackets, unlike {value}.</source>
      <translation>Cada elemento de “{key}” debe ir entre llaves, no como {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>Each item of “{key}” should be text in quotation marks, unlike {value}.</source>
      <translation>Cada elemento de “{key}” debe ser un texto entre comillas, no como {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/rules/refusal.py" />
      <source>“{key}” holds more cards than any pack.</source>
      <translation>“{key}” tiene más cartas que cualquier baraja.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/autosave.py" />
      <source>It doesn't match its checksum.</source>
      <translation>No coincide con su suma de verificación.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/autosave.py" />
      <source>{file} is from a newer version, so changes to it won't be saved.</source>
      <translation>{file} es de una versión más nueva, así que no se guardarán sus cambios.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/autosave.py" />
      <source>Your saved game was damaged, and is kept as {file}. {cause}</source>
      <translation>Tu partida guardada estaba dañada y se conserva como {file}. {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/backed_up.py" />
      <source>{file} was damaged, and is kept as {kept}. {cause} Its backup is in use.</source>
      <translation>{file} estaba dañado y se guardó como {kept}. {cause} Se está usando su respaldo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/backed_up.py" />
      <source>{file} was damaged, and is kept as {kept}. {cause} What couldn't be read starts afresh.</source>
      <translation>{file} estaba dañado y se guardó como {kept}. {cause} Lo que no se pudo leer empieza de cero.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/backed_up.py" />
      <source>It doesn't hold what such a file should.</source>
      <translation>No tiene lo que debería tener un archivo de ese tipo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/backed_up.py" />
      <source>Nothing can be saved in {folder} ({cause}). You can still play.</source>
      <translation>No se puede guardar nada en {folder} ({cause}). Aun así puedes jugar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/filing.py" />
      <source>{cause} Your games are kept in {folder} until it can take them.</source>
      <translation>{cause} Mientras tanto, tus partidas se guardan en {folder}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history.py" />
      <source>Your history is from a newer version and is left untouched.</source>
      <translation>Tu historial es de una versión más nueva y se deja como está.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history.py" />
      <source>The history can't be used: {cause}</source>
      <translation>No se puede usar el historial: {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history.py" />
      <source>Your history was missing. Games recovered from its backup: {count}.</source>
      <translation>Faltaba tu historial. Partidas recuperadas del respaldo: {count}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history.py" />
      <source>Your history was damaged, and is kept as {file}. Games recovered: {count}.</source>
      <translation>Tu historial estaba dañado y se conserva como {file}. Partidas recuperadas: {count}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_rows.py" />
      <source>Won</source>
      <translation>Victoria</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_rows.py" />
      <source>Drawn</source>
      <translation>Tablas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_rows.py" />
      <source>Lost</source>
      <translation>Derrota</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_rows.py" />
      <source>Practice</source>
      <translation>Práctica</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_rows.py" />
      <source>Unfinished</source>
      <translation>Sin terminar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_words.py" />
      <source>Abandoned</source>
      <comment>a game that was left unfinished</comment>
      <translation>Abandono</translation>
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
      <translation>{opponents} (pareja: {partner})</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_words.py" />
      <source>Rules</source>
      <translation>Reglas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_words.py" />
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/history_words.py" />
      <source>Hint or undo</source>
      <translation>Con ayuda</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/json_text.py" />
      <source>The file's brackets are nested over {limit} deep, which is the limit.</source>
      <translation>El archivo supera el límite de {limit} niveles de llaves y corchetes.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/json_text.py" />
      <source>The file is over the limit of {limit} MB.</source>
      <translation>El archivo supera el límite de {limit} MB.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/json_text.py" />
      <source>The file is empty.</source>
      <translation>El archivo está vacío.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/json_text.py" />
      <source>The file is not valid JSON: {cause}.</source>
      <translation>El archivo no es JSON válido: {cause}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/json_text.py" />
      <source>“{key}” is given twice, with different values.</source>
      <translation>“{key}” aparece dos veces, con valores distintos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/profile_export.py" />
      <source>It is not an exported profile, or it is damaged.</source>
      <translation>No es un perfil exportado, o está dañado.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/profile_export.py" />
      <source>It needs a newer Conquian Desktop.</source>
      <translation>Necesita una versión más nueva de Conquian Desktop.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/profile_export.py" />
      <source>Imported</source>
      <comment>a profile without a name</comment>
      <translation>Importado</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/records.py" />
      <source>Deal {deal}: {cause}</source>
      <translation>Partida {deal}: {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/records.py" />
      <source>Deal {deal}, move {move}: {cause}</source>
      <translation>Partida {deal}, jugada {move}: {cause}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/records.py" />
      <source>The window opens up to {limit} MB. “conquian check” reads larger records.</source>
      <translation>La ventana abre hasta {limit} MB. “conquian check” lee registros más grandes.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/records.py" />
      <source>The window opens up to {limit} moves. “conquian check” reads longer records.</source>
      <translation>La ventana abre hasta {limit} jugadas. “conquian check” lee registros más largos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/records.py" />
      <source>This is not a game record, which starts with a curly bracket.</source>
      <translation>Esto no es un archivo de partida: debería empezar con una llave.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/records.py" />
      <source>A record needs at least one deal.</source>
      <translation>El archivo no trae ninguna partida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/records.py" />
      <source>This record has version {version}, and needs a newer Conquian Desktop.</source>
      <translation>Este archivo de partida es de la versión {version} y necesita un Conquian Desktop más nuevo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/records.py" />
      <source>“version” should be {version}, not {value}.</source>
      <translation>“version” debe ser {version}, no {value}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/records.py" />
      <source>There is no game called {name}. The games are: {games}.</source>
      <translation>No hay ningún juego llamado {name}. Los juegos son: {games}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/storage/settings_file.py" />
      <source>It has a wrong value for “{key}”.</source>
      <translation>El valor de “{key}” está mal.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/card_editor.py" />
      <source>This card's picture</source>
      <translation>Imagen de esta carta</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/card_editor.py" />
      <source>Choose a picture…</source>
      <translation>Elegir una imagen…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/card_editor.py" />
      <source>Paste</source>
      <translation>Pegar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/card_editor.py" />
      <source>Move, zoom and turn…</source>
      <translation>Mover, acercar y girar…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/card_editor.py" />
      <source>Add rank and suit in the corners</source>
      <translation>Poner número y palo en las esquinas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/card_editor.py" />
      <source>One place back</source>
      <translation>Un lugar atrás</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/card_editor.py" />
      <source>One place on</source>
      <translation>Un lugar adelante</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/card_editor.py" />
      <source>Shift this card and those after it</source>
      <translation>Recorrer esta carta y las que siguen</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/card_editor.py" />
      <source>From the built-in deck</source>
      <translation>De la baraja incluida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/framing_dialog.py" />
      <source>Drag the picture, or use the arrow keys. What is outside the card is cut off.</source>
      <translation>Arrastra la imagen o usa las flechas. Lo que queda fuera de la carta se recorta.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/framing_dialog.py" />
      <source>The card in a hand</source>
      <translation>La carta en una mano</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/framing_dialog.py" />
      <source>Turn a quarter</source>
      <translation>Girar un cuarto de vuelta</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/framing_dialog.py" />
      <source>Fill the card</source>
      <translation>Llenar la carta</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/framing_dialog.py" />
      <source>Zoom</source>
      <translation>Tamaño</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/framing_dialog.py" />
      <source>Tilt</source>
      <translation>Inclinación</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>Edit a copy of a deck</source>
      <translation>Editar una copia de la baraja</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>Import a deck</source>
      <translation>Importar una baraja</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>French: clubs, diamonds, hearts, spades</source>
      <translation>Franceses: tréboles, diamantes, corazones, picas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>Spanish: clubs, coins, cups, swords</source>
      <translation>Españoles: bastos, oros, copas, espadas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>Notes on this deck</source>
      <translation>Notas sobre esta baraja</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>Keep this deck</source>
      <translation>Guardar la baraja</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>Reading {file}…</source>
      <translation>Leyendo {file}…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>Deck's name</source>
      <translation>Nombre de la baraja</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>Suits</source>
      <translation>Palos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>{deck} (copy)</source>
      <translation>{deck} (copia)</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>Pasted picture</source>
      <translation>Imagen pegada</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>There is no picture to paste. Copy one first.</source>
      <translation>No hay ninguna imagen que pegar. Copia una primero.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>A deck needs at least one picture of its own.</source>
      <translation>Una baraja necesita al menos una imagen propia.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/import_dialog.py" />
      <source>This deck has not been kept yet. To drop it, press Cancel.</source>
      <translation>Esta baraja todavía no se guarda. Para descartarla, presiona Cancelar.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Where the cards are</source>
      <translation>Dónde están las cartas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Pictures</source>
      <translation>Imágenes</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>An even grid</source>
      <translation>Cuadrícula pareja</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Add a card</source>
      <translation>Agregar una carta</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Remove this card</source>
      <translation>Quitar esta carta</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Fit to the card</source>
      <translation>Ajustar a la carta</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Turn this card</source>
      <translation>Girar esta carta</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Turn the picture</source>
      <translation>Girar la imagen</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Rows run right to left</source>
      <translation>Filas de derecha a izquierda</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Click a card that was missed. Drag a corner, or a whole outline. By keyboard: Page Up and Page Down choose a card, Space chooses a corner, and the arrows move it.</source>
      <translation>Haz clic en la carta que falte. Arrastra una esquina o todo el contorno. Con el teclado: Re Pág y Av Pág eligen la carta, Espacio elige la esquina y las flechas la mueven.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Columns</source>
      <translation>Columnas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Rows</source>
      <translation>Filas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Cards in all</source>
      <translation>Total de cartas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Gap across, %</source>
      <translation>Espacio a lo ancho, %</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/outlines_dialog.py" />
      <source>Gap down, %</source>
      <translation>Espacio a lo alto, %</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/parts.py" />
      <source>Choose a picture</source>
      <translation>Elige una imagen</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/parts.py" />
      <source>Redo</source>
      <translation>Rehacer</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/reading_bar.py" />
      <source>Correct the outlines…</source>
      <translation>Corregir los contornos…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/reading_bar.py" />
      <source>Which word is which…</source>
      <translation>Qué es cada palabra…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/reading_bar.py" />
      <source>Order</source>
      <translation>Orden</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/reading_bar.py" />
      <source>Set of pictures</source>
      <translation>Versión de las imágenes</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/reading_bar.py" />
      <source>Numbering</source>
      <translation>Numeración</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/reading_bar.py" />
      <source>Deck</source>
      <comment>which of a sheet's two</comment>
      <translation>Baraja</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/spread.py" />
      <source>The deck's cards</source>
      <translation>Cartas de la baraja</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/spread.py" />
      <source>To swap two cards, drag one onto the other, or press Space on each. To move a row, drag its name, or press Shift with the up or down arrow.</source>
      <translation>Para intercambiar dos cartas, arrastra una sobre la otra o presiona Espacio en cada una. Para mover una fila, arrastra su nombre o presiona Mayús con la flecha hacia arriba o hacia abajo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/spread.py" />
      <source>{card}, missing</source>
      <translation>{card}, falta</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/spread.py" />
      <source>{card}, claimed by several files</source>
      <translation>{card}, con varios archivos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/spread.py" />
      <source>Go to the card to swap it with, and press Space.</source>
      <translation>Ve a la carta con la que quieres cambiarla y presiona Espacio.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/themes_dialog.py" />
      <source>Themes on this computer</source>
      <translation>Temas en esta computadora</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/themes_dialog.py" />
      <source>Import</source>
      <comment>button</comment>
      <translation>Importar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/themes_dialog.py" />
      <source>These came with other card games. Choose one to import.</source>
      <translation>Vienen con otros juegos de cartas. Elige uno para importarlo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/words_dialog.py" />
      <source>Which word is which</source>
      <translation>Qué es cada palabra</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/words_dialog.py" />
      <source>Say what each word in the pictures' names means.</source>
      <translation>Indica qué significa cada palabra de los nombres de las imágenes.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/work.py" />
      <source>Stop</source>
      <translation>Detener</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/decks/work.py" />
      <source>{file} is too complicated or too damaged to be used.</source>
      <translation>El archivo {file} es demasiado complejo o está demasiado dañado para usarse.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/common.py" />
      <source>Folder:</source>
      <translation>Carpeta:</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/common.py" />
      <source>Kind of file:</source>
      <translation>Tipo de archivo:</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/guide.py" />
      <source>Player's guide</source>
      <translation>Guía del jugador</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/guide.py" />
      <source>Chapters</source>
      <translation>Capítulos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game.py" />
      <source>New game</source>
      <translation>Nueva partida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_choices.py" />
      <source>Match</source>
      <translation>Encuentro</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_choices.py" />
      <source>Hands open</source>
      <translation>Cartas a la vista</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_choices.py" />
      <source>Skip passes that leave no choice</source>
      <translation>Saltar a quien solo puede pasar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_choices.py" />
      <source>House rules</source>
      <translation>Reglas de la casa</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_choices.py" />
      <source>This gives a little away: the others learn that the card was of no use to you.</source>
      <translation>Te delata un poco: los demás sabrán que no te servía.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_choices.py" />
      <source>The people see each other's cards.</source>
      <translation>Todos ven las cartas de todos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_choices.py" />
      <source>Back to the seats</source>
      <translation>Volver a los lugares</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_rules.py" />
      <source>A name for these rules</source>
      <translation>Un nombre para estas reglas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_rules.py" />
      <source>Save</source>
      <comment>house rules</comment>
      <translation>Guardar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_rules.py" />
      <source>Remove</source>
      <translation>Eliminar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/new_game_table.py" />
      <source>Seat {number}: {name}</source>
      <translation>Lugar {number}: {name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/numbered.py" />
      <source>Deal by number</source>
      <translation>Partida por número</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/numbered.py" />
      <source>With the same game and house rules, a number gives the same cards on every computer, so friends can compare.</source>
      <translation>Con el mismo juego y las mismas reglas de la casa, un número da las mismas cartas en cualquier computadora. Así puedes comparar con tus amigos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/numbered.py" />
      <source>Type a whole number from 1 to {most}.</source>
      <translation>Escribe un número entero de 1 a {most}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>The rules of {game}</source>
      <translation>Reglas del {game}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>House rules in force</source>
      <translation>Reglas de la casa en esta partida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Keyboard</source>
      <translation>Teclado</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>On the table</source>
      <translation>En la mesa</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Arrow keys</source>
      <translation>Flechas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Move among the cards and places</source>
      <translation>Moverte entre las cartas y los lugares</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Space</source>
      <comment>the key</comment>
      <translation>Espacio</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Turn a card from the stock</source>
      <translation>Destapar una carta del mazo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Space or Enter</source>
      <translation>Espacio o Enter</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Lift a card, or drop the lifted cards here</source>
      <translation>Levantar una carta, o soltar aquí las levantadas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Shift and Space</source>
      <translation>Mayús y Espacio</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Lift one more card</source>
      <translation>Levantar una carta más</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Shift and an arrow</source>
      <translation>Mayús y una flecha</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Move a card along your hand</source>
      <translation>Mover una carta dentro de tu mano</translation>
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
      <translation>Ir a los botones de la mesa</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Lay one of the melds that are offered</source>
      <translation>Bajar uno de los juegos que se ofrecen</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Commands</source>
      <translation>Comandos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>On a keyboard of another script, such as Arabic, press the same keys.</source>
      <translation>En un teclado de otro alfabeto, como el árabe, presiona las mismas teclas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>The cards as dealt</source>
      <translation>Así se repartió</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Every card was fixed before the first move. The computer saw only its own hand.</source>
      <translation>Todas las cartas quedaron fijas antes de la primera jugada. La computadora solo vio su propia mano.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>The stock, with its top card at the left</source>
      <translation>El mazo, con la carta de arriba a la izquierda</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>About Conquian Desktop</source>
      <translation>Acerca de Conquian Desktop</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Conquian and Konkan against the computer. It never uses the network.</source>
      <translation>Conquián y Konkan contra la computadora. Nunca se conecta a la red.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>The computer sees only what a player in its seat would, and no level changes the deal.</source>
      <translation>La computadora solo ve lo que vería un jugador en su lugar, y ningún nivel cambia las cartas que salen.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>The Spanish and Arabic texts were written by a language model.</source>
      <translation>Los textos en español y en árabe los escribió un modelo de lenguaje.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/pages.py" />
      <source>Licences</source>
      <translation>Licencias</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/principles.py" />
      <source>Principles of good play</source>
      <translation>Máximas del buen jugador</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/principles.py" />
      <source>An example</source>
      <translation>Un ejemplo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/principles.py" />
      <source>Better: {move}</source>
      <translation>Mejor: {move}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/principles.py" />
      <source>Worse: {move}</source>
      <translation>Peor: {move}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Sun</source>
      <translation>Sol</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Moon</source>
      <translation>Luna</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Star</source>
      <translation>Estrella</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Rose</source>
      <translation>Rosa</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Cactus</source>
      <translation>Nopal</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Palm tree</source>
      <translation>Palmera</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Lantern</source>
      <translation>Farol</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Guitar</source>
      <translation>Guitarra</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Name and portrait</source>
      <translation>Nombre y retrato</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>New profile</source>
      <translation>Nuevo perfil</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>He or she</source>
      <translation>Él o ella</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>He (he drew, he discarded)</source>
      <translation>Él (robó, pagó)</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>She (she drew, she discarded)</source>
      <translation>Ella (robó, pagó)</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Use a picture…</source>
      <translation>Usar una foto…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Portrait</source>
      <translation>Retrato</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>Picture</source>
      <translation>Imagen</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profile_editor.py" />
      <source>There is already a profile called {name}.</source>
      <translation>Ya hay un perfil que se llama {name}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Profiles</source>
      <translation>Perfiles</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>New profile…</source>
      <translation>Nuevo perfil…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Name and portrait…</source>
      <translation>Nombre y retrato…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Remove…</source>
      <translation>Eliminar…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Export to a file…</source>
      <translation>Exportar a un archivo…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Import from a file…</source>
      <translation>Importar de un archivo…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Play as this person</source>
      <translation>Jugar con este perfil</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Each person has a history, statistics and progress of their own.</source>
      <translation>Cada quien tiene su historial, sus estadísticas y su progreso.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>{name} (playing now)</source>
      <translation>{name} (jugando ahora)</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Remove the profile</source>
      <translation>Eliminar el perfil</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Remove “{name}” for good, with all of that person's games and progress? To keep a copy, export the profile first.</source>
      <translation>¿Eliminar “{name}” para siempre, con todas sus partidas y su progreso? Si quieres guardar una copia, primero exporta el perfil.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Export the profile</source>
      <translation>Exportar el perfil</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/profiles.py" />
      <source>Import a profile</source>
      <translation>Importar un perfil</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/seat_choice.py" />
      <source>Who plays seat {number}</source>
      <translation>Quién juega en el lugar {number}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/seat_choice.py" />
      <source>People</source>
      <translation>Personas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/seat_choice.py" />
      <source>The computer</source>
      <translation>La computadora</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/seat_choice.py" />
      <source>A guest, or the computer at a plain level</source>
      <translation>Un invitado, o la computadora sin personaje</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/seat_choice.py" />
      <source>New person…</source>
      <translation>Otra persona…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/seat_choice.py" />
      <source>{name} · {level}</source>
      <translation>{name} · {level}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings.py" />
      <source>Settings</source>
      <translation>Ajustes</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings.py" />
      <source>Decks</source>
      <translation>Barajas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings.py" />
      <source>Table</source>
      <translation>Mesa</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings.py" />
      <source>General</source>
      <translation>General</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings.py" />
      <source>Help in play</source>
      <translation>Ayudas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Edit a copy…</source>
      <translation>Editar una copia…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>More</source>
      <comment>button</comment>
      <translation>Más</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Photos, or one picture of a whole deck…</source>
      <translation>Fotos, o una imagen de toda la baraja…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>A folder…</source>
      <translation>Una carpeta…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>A zip or a theme file…</source>
      <translation>Un zip o un archivo de tema…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>A theme on this computer…</source>
      <translation>Un tema de esta computadora…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Rename…</source>
      <translation>Cambiar el nombre…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Export as a zip…</source>
      <translation>Exportar como zip…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>To add a deck, you can also drop its photos, folder or zip here.</source>
      <translation>Para agregar una baraja, también puedes soltar aquí sus fotos, su carpeta o su zip.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Deck for the game</source>
      <translation>Baraja para el juego</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Choose photos of cards that lie apart on a plain cloth</source>
      <translation>Elige fotos de cartas separadas sobre una tela lisa</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Choose a folder of card pictures</source>
      <translation>Elige una carpeta con imágenes de cartas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>No KDE, Aisleriot or PySol theme is installed on this computer.</source>
      <translation>No hay temas de KDE, Aisleriot ni PySol instalados en esta computadora.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Rename the deck</source>
      <translation>Cambiar el nombre de la baraja</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Zip archives</source>
      <translation>Archivos zip</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Export the deck</source>
      <translation>Exportar la baraja</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>The deck was exported as {file}.</source>
      <translation>La baraja se exportó como {file}.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Remove the deck</source>
      <translation>Eliminar la baraja</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_decks.py" />
      <source>Remove “{deck}” for good? The files that you imported it from are not touched.</source>
      <translation>¿Eliminar “{deck}” para siempre? Los archivos de donde la importaste no se tocan.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Same as the system</source>
      <comment>look</comment>
      <translation>El del sistema</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Light</source>
      <comment>look</comment>
      <translation>Claro</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Dark</source>
      <comment>look</comment>
      <translation>Oscuro</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>As is usual in the game</source>
      <translation>Como se acostumbra en el juego</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Clockwise</source>
      <translation>Como las manecillas del reloj</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Anticlockwise</source>
      <translation>Al revés del reloj</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Slow</source>
      <comment>animation</comment>
      <translation>Lenta</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Normal</source>
      <comment>animation</comment>
      <translation>Normal</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Fast</source>
      <comment>animation</comment>
      <translation>Rápida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Off</source>
      <comment>animation</comment>
      <translation>Sin animación</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Same as the system</source>
      <translation>El del sistema</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Use the digits ٠١٢٣</source>
      <translation>Usar los dígitos ٠١٢٣</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Lay the table for my left hand</source>
      <translation>Acomodar la mesa para la mano izquierda</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Characters talk now and then</source>
      <translation>Los personajes hablan de vez en cuando</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Mute</source>
      <translation>Silenciar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Look</source>
      <translation>Aspecto</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Turns go</source>
      <translation>Los turnos van</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Animation</source>
      <translation>Animación</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_general.py" />
      <source>Volume</source>
      <translation>Volumen</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>Guide me</source>
      <translation>Guíame</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>The table offers melds, marks cards, and shows what you wait for.</source>
      <translation>La mesa te ofrece juegos, marca cartas y te dice cuáles esperas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>Only mark the cards</source>
      <translation>Solo marca las cartas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>Useful cards and risky discards are marked. You find the melds yourself.</source>
      <translation>Se marcan las cartas útiles y las que es arriesgado pagar. Los juegos los buscas tú.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>Like a real table</source>
      <translation>Como en una mesa de verdad</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>No offers and no marks: what you see in the cards is up to you.</source>
      <translation>Sin propuestas ni marcas: ver la jugada es cosa tuya.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>Pass for me</source>
      <translation>Pasar por mí</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>In Conquian, cards are turned for you, and useless ones are passed.</source>
      <translation>En el conquián, las cartas se destapan solas y las que no te sirven se pasan.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>Warn me of mistakes</source>
      <translation>Avisarme de mis errores</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>After a real mistake, the coach asks “Take it back?”</source>
      <translation>Tras un error de verdad, el entrenador te ofrece deshacerlo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>Show the alternatives in a hint</source>
      <translation>Mostrar las alternativas en la pista</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>A hint lists the best few moves with their chances.</source>
      <translation>La pista enumera las mejores jugadas con sus probabilidades.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_help.py" />
      <source>How much the table helps</source>
      <translation>Cuánto te ayuda la mesa</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_page.py" />
      <source>{number}%</source>
      <translation>{number}%</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_table.py" />
      <source>Another colour…</source>
      <translation>Otro color…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_table.py" />
      <source>A picture…</source>
      <translation>Una imagen…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_table.py" />
      <source>Card back</source>
      <translation>Reverso</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_table.py" />
      <source>Felt</source>
      <translation>Paño</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_table.py" />
      <source>Card size</source>
      <translation>Tamaño de las cartas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_table.py" />
      <source>Deck's own</source>
      <comment>card back</comment>
      <translation>De la baraja</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_table.py" />
      <source>Yours</source>
      <comment>felt colour</comment>
      <translation>El tuyo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/dialogs/settings_table.py" />
      <source>Colour of the felt</source>
      <translation>Color del paño</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/calendar.py" />
      <source>Days played</source>
      <translation>Días jugados</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/calendar.py" />
      <source>Previous month</source>
      <translation>Mes anterior</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/calendar.py" />
      <source>Next month</source>
      <translation>Mes siguiente</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/daily_page.py" />
      <source>The deals are the same on every computer. Choose a day that you missed to play it.</source>
      <translation>Las partidas son las mismas en todas las computadoras. Si te faltó un día, elígelo y juégalo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/daily_page.py" />
      <source>Copy my result</source>
      <translation>Copiar mi resultado</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/daily_page.py" />
      <source>Copied</source>
      <translation>Copiado</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/game_page.py" />
      <source>Which game do you play?</source>
      <translation>¿Tú qué juegas?</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/game_page.py" />
      <source>How many play?</source>
      <translation>¿Cuántos juegan?</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/game_page.py" />
      <source>This is my game</source>
      <translation>Este es mi juego</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/game_page.py" />
      <source>Yes, deal</source>
      <translation>Sí, reparte</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/game_page.py" />
      <source>Do you know the game?</source>
      <translation>¿Ya sabes jugar?</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/game_page.py" />
      <source>No, teach me</source>
      <translation>No, enséñame</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/history_part.py" />
      <source>Games</source>
      <translation>Partidas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/history_part.py" />
      <source>By table</source>
      <translation>Por mesa</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/history_part.py" />
      <source>With or without help</source>
      <translation>Con o sin ayuda</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/history_part.py" />
      <source>Without help</source>
      <translation>Sin ayuda</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/history_part.py" />
      <source>With help</source>
      <translation>Con ayuda</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/history_part.py" />
      <source>Export as CSV…</source>
      <translation>Exportar como CSV…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/history_part.py" />
      <source>Open the game</source>
      <translation>Abrir la partida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/history_part.py" />
      <source>Export the games</source>
      <translation>Exportar las partidas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/history_part.py" />
      <source>Spreadsheets (*.csv)</source>
      <translation>Hojas de cálculo (*.csv)</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/ladder_page.py" />
      <source>{rules} Any match that you win against a character counts.</source>
      <translation>{rules} Cuenta cualquier encuentro que le ganes a un personaje.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/lessons_page.py" />
      <source>Finished</source>
      <translation>Terminada</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/parts.py" />
      <source>Change your game</source>
      <translation>Cambiar de juego</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Overview</source>
      <translation>Resumen</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Rivals</source>
      <translation>Rivales</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Medals</source>
      <translation>Medallas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>History</source>
      <translation>Historial</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>All games</source>
      <translation>Todos los juegos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>What costs you most</source>
      <translation>Lo que más te cuesta</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Your record with each player. Your own wins come first.</source>
      <translation>Cómo vas con cada quien. Primero van tus victorias.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Finish a deal, and your record with each player will be here.</source>
      <translation>Termina una partida y aquí verás cómo vas con cada quien.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Earned</source>
      <translation>Ya es tuya</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/home/progress_page.py" />
      <source>Not earned yet</source>
      <translation>Todavía no</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/coach_bar.py" />
      <source>Best: {move}</source>
      <translation>La mejor: {move}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/coach_bar.py" />
      <source>Hint</source>
      <translation>Pista</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/cover.py" />
      <source>Show my cards</source>
      <translation>Ver mis cartas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/drawer.py" />
      <source>The cards are counted here while you play.</source>
      <translation>Aquí se lleva la cuenta de las cartas mientras juegas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/drawer.py" />
      <source>Cards seen</source>
      <translation>Cartas vistas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/drawer.py" />
      <source>Drawer</source>
      <translation>Cajón</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/drawer.py" />
      <source>Enter shows the table at this move.</source>
      <translation>Enter muestra la mesa en esta jugada.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/drawer.py" />
      <source>Moves</source>
      <translation>Jugadas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/drawer.py" />
      <source>Score</source>
      <translation>Marcador</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/drawer.py" />
      <source>Cards</source>
      <comment>the drawer's chart of the pack</comment>
      <translation>Cartas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/drawer.py" />
      <source>Review</source>
      <translation>Repaso</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/offer_button.py" />
      <source>Keep {cards}</source>
      <translation>Sin {cards}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/offer_button.py" />
      <source>Meld</source>
      <comment>verb, on a button</comment>
      <translation>Bajar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>From the seat of {name}</source>
      <translation>Desde el lugar de {name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Whose seat to look from</source>
      <translation>Desde el lugar de quién mirar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Round {number}</source>
      <translation>Ronda {number}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Deal</source>
      <comment>which one to replay</comment>
      <translation>Partida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Move</source>
      <comment>which one is shown</comment>
      <translation>Jugada</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Previous move</source>
      <translation>Jugada anterior</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Next move</source>
      <translation>Jugada siguiente</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Hands closed</source>
      <translation>Cartas tapadas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Play on from here</source>
      <translation>Jugar desde aquí</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Pause</source>
      <translation>Pausa</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Play the moves</source>
      <translation>Reproducir las jugadas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/replay_bar.py" />
      <source>Looking back: {moves}</source>
      <translation>Jugada anterior: {moves}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/result_sheet.py" />
      <source>{name}: {score} (total {total})</source>
      <translation>{name}: {score} (total {total})</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/result_sheet.py" />
      <source>Place {place}: {result}</source>
      <translation>Puesto {place}: {result}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_pages.py" />
      <source>What decided it</source>
      <translation>Lo que la decidió</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_pages.py" />
      <source>{kind}: {move}</source>
      <translation>{kind}: {move}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_pages.py" />
      <source>Judged by what you could see. The chart knows every hand.</source>
      <translation>Se juzga con lo que podías ver. La gráfica conoce todas las manos.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_pages.py" />
      <source>You: {move}</source>
      <translation>Tú: {move}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_pages.py" />
      <source>The expert: {move}</source>
      <translation>El experto: {move}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_panel.py" />
      <source>Summary</source>
      <translation>Resumen</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_panel.py" />
      <source>Try those moves again</source>
      <translation>Intentar de nuevo esas jugadas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_panel.py" />
      <source>Your chances, with every hand known</source>
      <translation>Tus posibilidades, a cartas vistas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/review_panel.py" />
      <source>Your choices</source>
      <translation>Tus decisiones</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/table_lists.py" />
      <source>Places on the table</source>
      <translation>Lugares de la mesa</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/table_lists.py" />
      <source>Cards in the chosen place</source>
      <translation>Cartas del lugar elegido</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/table_lists.py" />
      <source>Space lifts a card, drops the lifted cards here, or turns the stock.</source>
      <translation>Espacio levanta una carta, suelta aquí las levantadas o destapa una del mazo.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/panels/table_lists.py" />
      <source>{card}, put down</source>
      <translation>Soltaste: {card}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/dealing.py" />
      <source>Lowest deals</source>
      <translation>Reparte la más baja</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/felt.py" />
      <source>Green</source>
      <translation>Verde</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/felt.py" />
      <source>Blue</source>
      <translation>Azul</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/felt.py" />
      <source>Wine</source>
      <comment>colour</comment>
      <translation>Vino</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/felt.py" />
      <source>Slate</source>
      <comment>colour</comment>
      <translation>Pizarra</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/felt.py" />
      <source>Sand</source>
      <comment>colour</comment>
      <translation>Arena</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/hand_marks.py" />
      <source>Lay {points}</source>
      <translation>Bajar {points}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/heading.py" />
      <source>Us</source>
      <translation>Nosotros</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/heading.py" />
      <source>Them</source>
      <translation>Ellos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/insight_marks.py" />
      <source>Faded: likely in another hand</source>
      <translation>Las tenues, quizá en otra mano</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/insight_marks.py" />
      <source>Risk of discarding it</source>
      <translation>Riesgo de pagarla</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/marks.py" />
      <source>In hand</source>
      <translation>En mano</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/plates.py" />
      <source>Out</source>
      <comment>knocked out of the match</comment>
      <translation>Fuera</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/plates.py" />
      <source>Limit {limit}</source>
      <translation>Límite {limit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/table/plates.py" />
      <source>▸ {name}</source>
      <translation>▸ {name}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/widgets/deal_chart.py" />
      <source>Loss</source>
      <comment>on a chart</comment>
      <translation>Pierdes</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/widgets/deal_chart.py" />
      <source>Win</source>
      <comment>on a chart</comment>
      <translation>Ganas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/widgets/deal_chart.py" />
      <source>Even</source>
      <comment>on a chart</comment>
      <translation>Parejo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Deal by number…</source>
      <translation>Partida por número…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Play this deal from the next seat</source>
      <translation>Jugar esta partida desde el siguiente lugar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Open a record…</source>
      <translation>Abrir una partida…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Save the record…</source>
      <translation>Guardar la partida…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Progress and history</source>
      <translation>Progreso e historial</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Profiles…</source>
      <translation>Perfiles…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Settings…</source>
      <translation>Ajustes…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Quit</source>
      <translation>Salir</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Meld the lifted cards</source>
      <translation>Bajar las cartas levantadas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Discard the chosen card</source>
      <translation>Pagar la carta elegida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Go to the next lit place</source>
      <translation>Ir al siguiente lugar iluminado</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Show the cards as dealt…</source>
      <translation>Ver cómo se repartió…</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Sort by rank</source>
      <translation>Ordenar por número</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Sort by suit</source>
      <translation>Ordenar por palo</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Arrange</source>
      <translation>Acomodar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Group the lifted cards</source>
      <translation>Agrupar las cartas levantadas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Moves, score and cards seen</source>
      <translation>Jugadas, marcador y cartas vistas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Table as lists, for screen readers</source>
      <translation>Mesa en listas, para lectores de pantalla</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>Full screen</source>
      <translation>Pantalla completa</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>&amp;Game</source>
      <translation>&amp;Partida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>&amp;Move</source>
      <translation>&amp;Jugada</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>&amp;View</source>
      <translation>&amp;Ver</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/actions.py" />
      <source>&amp;Help</source>
      <translation>A&amp;yuda</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/appearance.py" />
      <source>Your chosen deck can't be found, so a built-in one is in use.</source>
      <translation>No se encuentra la baraja que elegiste, así que se usa una de las incluidas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/dialog_opener.py" />
      <source>Game records</source>
      <translation>Archivos de partida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/dialog_opener.py" />
      <source>Open a record</source>
      <translation>Abrir una partida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/dialog_opener.py" />
      <source>Save the record</source>
      <translation>Guardar la partida</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/main_window.py" />
      <source>What you can do now</source>
      <translation>Lo que puedes hacer ahora</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/main_window.py" />
      <source>Arrows move among the cards, and Space lifts and drops them. X discards, H gives a hint, and Tab leads to the other moves. {keys} shows the table as lists.</source>
      <translation>Con las flechas te mueves entre las cartas, y con Espacio las levantas y las sueltas. X paga, H da una pista y Tab lleva a las demás jugadas. Con {keys} ves la mesa en listas.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/play_controls.py" />
      <source>As dealt</source>
      <translation>Cómo se repartió</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/play_controls.py" />
      <source>Play on when you are ready, or review the deal.</source>
      <translation>Sigue cuando quieras, o repasa la partida.</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/ui/window/sorting.py" />
      <source>Sort</source>
      <comment>the hand, on a button</comment>
      <translation>Ordenar</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>clubs</source>
      <comment>French suit</comment>
      <translation>tréboles</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>diamonds</source>
      <translation>diamantes</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>hearts</source>
      <translation>corazones</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>spades</source>
      <translation>picas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>clubs</source>
      <comment>Spanish suit, bastos</comment>
      <translation>bastos</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>coins</source>
      <translation>oros</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>cups</source>
      <translation>copas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>swords</source>
      <translation>espadas</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>the ace of {suit}</source>
      <translation>el as de {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>the jack of {suit}</source>
      <comment>French court</comment>
      <translation>la jota de {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>the queen of {suit}</source>
      <translation>la reina de {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>the king of {suit}</source>
      <translation>el rey de {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>the jack of {suit}</source>
      <comment>Spanish court, sota</comment>
      <translation>la sota de {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>the knight of {suit}</source>
      <translation>el caballo de {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>Ace of {suit}</source>
      <translation>As de {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>Jack of {suit}</source>
      <comment>French court</comment>
      <translation>Jota de {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>Queen of {suit}</source>
      <translation>Reina de {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>King of {suit}</source>
      <translation>Rey de {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>Jack of {suit}</source>
      <comment>Spanish court, sota</comment>
      <translation>Sota de {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>Knight of {suit}</source>
      <translation>Caballo de {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>Joker</source>
      <translation>Comodín</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>{number} of {suit}</source>
      <translation>{number} de {suit}</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>a joker</source>
      <translation>un comodín</translation>
    </message>
    <message>
      <location filename="../../conquian_desktop/words/cards.py" />
      <source>the {number} of {suit}</source>
      <translation>el {number} de {suit}</translation>
    </message>
  </context>
</TS>
