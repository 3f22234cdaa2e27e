"""What organisers call things in each language, and common names from which players are invented."""

from collections import namedtuple

Language = namedtuple(
    "Language",
    "code number place name player rating club school points total opponent colour "
    "round board date white black result winner loser game return_game "
    "bye draw white_wins black_wins yes white_letter black_letter short_round "
    "title standings prize remarks remark "
    "first_names last_names towns",
)


def language(code, players, games, cells, clutter, first_names, last_names, towns):
    words = f"{players}|{games}|{cells}|{clutter}".split("|")
    return Language(code, *words, first_names.split(), last_names.split(), towns.split())


# fmt: off
LANGUAGES = [
    language(
        "en", "No|Rank|Name|Player|Rating|Club|School|Pts|Total|Opponent|Colour",
        "Round|Board|Date|White|Black|Result|Winner|Loser|Game|Return result",
        "bye|draw|White wins|Black wins|yes|w|b|R{}",
        "Club Championship|Standings|Prize|Remarks|Thanks to all who helped",
        "Oliver Grace Harry Chloe Jack Priya Thomas Emily Noah Ruth Samuel Zoe",
        "Smith O'Neill Patel Wright Hughes Baker Lloyd-Jones Clarke Young", "Leeds Exeter Bristol Durham"),
    language(
        "de", "Nr.|Platz|Name|Spieler|DWZ|Verein|Schule|Punkte|Summe|Gegner|Farbe",
        "Runde|Brett|Datum|Weiß|Schwarz|Ergebnis|Sieger|Verlierer|Partie|Rückspiel",
        "spielfrei|remis|Weiß gewinnt|Schwarz gewinnt|ja|w|s|{}.Rd",
        "Vereinsmeisterschaft|Tabelle|Preis|Bemerkung|Alle Angaben ohne Gewähr",
        "Jürgen Lena Felix Sabine Lukas Heike Moritz Anja Uwe Katrin Björn Paula",
        "Müller Schmidt Becker Hoffmann Krüger Wagner Schäfer Neumann Vogel", "Kassel Lübeck Passau Trier"),
    language(
        "nl", "Nr|Plaats|Naam|Speler|Rating|Vereniging|School|Punten|Totaal|Tegenstander|Kleur",
        "Ronde|Bord|Datum|Wit|Zwart|Uitslag|Winnaar|Verliezer|Partij|Return",
        "vrij|remise|Wit wint|Zwart wint|ja|w|z|R{}",
        "Clubkampioenschap|Stand|Prijs|Opmerking|Met dank aan alle vrijwilligers",
        "Daan Sanne Bram Femke Joost Lotte Pieter Maaike Ruud Els Thijs Noor",
        "Jansen Bakker Visser Smit Meijer Mulder Dekker Brouwer Hendriks", "Zwolle Delft Breda Gouda"),
    language(
        "fr", "N°|Pl|Nom|Joueur|Elo|Club|École|Pts|Total|Adversaire|Couleur",
        "Ronde|Échiquier|Date|Blancs|Noirs|Résultat|Vainqueur|Perdant|Partie|Retour",
        "exempt|nulle|Victoire des Blancs|Victoire des Noirs|oui|B|N|R{}",
        "Championnat du club|Classement|Prix|Remarques|Merci à tous les bénévoles",
        "Léa Hugo Camille Théo Inès Jean-Luc Margaux François Chloé Yves Océane Benoît",
        "Martin Lefèvre Dubois Moreau Girard Rousseau Fournier Chevalier Blanc", "Nîmes Rennes Dijon Tours"),
    language(
        "es", "Nº|Puesto|Nombre|Jugador|Elo|Club|Colegio|Puntos|Total|Rival|Color",
        "Ronda|Mesa|Fecha|Blancas|Negras|Resultado|Ganador|Perdedor|Partida|Vuelta",
        "descansa|tablas|Ganan blancas|Ganan negras|sí|b|n|R{}",
        "Campeonato social|Clasificación|Premio|Observaciones|Gracias a todos por participar",
        "Lucía Javier Carmen Íñigo Pilar Andrés Sofía Diego Nuria Raúl Elena Pablo",
        "García Muñoz Torres Jiménez Navarro Ortega Ibáñez Castillo Romero", "Cádiz Burgos Toledo Gijón"),
    language(
        "pt", "Nº|Pos.|Nome|Jogador|Elo|Clube|Escola|Pontos|Total|Adversário|Cor",
        "Rodada|Mesa|Data|Brancas|Pretas|Resultado|Vencedor|Perdedor|Partida|Volta",
        "folga|empate|Vitória das brancas|Vitória das pretas|sim|b|p|R{}",
        "Campeonato interno|Classificação|Prêmio|Observações|Obrigado a todos os participantes",
        "João Beatriz Tiago Inês Gonçalo Marta Rui Luísa Caio Fernanda Vasco Helena",
        "Silva Araújo Pereira Gonçalves Costa Ribeiro Simões Carvalho Teixeira", "Braga Évora Recife Coimbra"),
    language(
        "it", "N.|Pos.|Nome|Giocatore|Elo|Circolo|Scuola|Punti|Totale|Avversario|Colore",
        "Turno|Scacchiera|Data|Bianco|Nero|Risultato|Vincitore|Perdente|Partita|Ritorno",
        "riposo|patta|Vince il Bianco|Vince il Nero|sì|B|N|T{}",
        "Campionato sociale|Classifica|Premio|Note|Grazie a tutti i partecipanti",
        "Giulia Marco Chiara Niccolò Elisa Davide Sofia Lorenzo Ilaria Pietro Anna Enzo",
        "Rossi Esposito Ferrari D'Angelo Colombo Greco Marino Fontana Bianchi", "Lucca Forlì Padova Trento"),
    language(
        "pl", "Lp.|Miejsce|Nazwisko i imię|Zawodnik|Ranking|Klub|Szkoła|Pkt|Suma|Przeciwnik|Kolor",
        "Runda|Szachownica|Data|Białe|Czarne|Wynik|Zwycięzca|Przegrany|Partia|Rewanż",
        "pauza|remis|Wygrana białych|Wygrana czarnych|tak|b|c|R{}",
        "Mistrzostwa klubu|Tabela|Nagroda|Uwagi|Dziękujemy wszystkim uczestnikom",
        "Łukasz Zofia Paweł Agnieszka Michał Ewa Tomasz Małgorzata Jakub Hanna Piotr Kinga",
        "Nowak Wójcik Mazur Krawczyk Zając Król Wieczorek Dudek Stępień", "Toruń Opole Gdynia Płock"),
    language(
        "cs", "Č.|Pořadí|Jméno|Hráč|Elo|Oddíl|Škola|Body|Celkem|Soupeř|Barva",
        "Kolo|Šachovnice|Datum|Bílý|Černý|Výsledek|Vítěz|Poražený|Partie|Odveta",
        "volno|remíza|Vyhrál bílý|Vyhrál černý|ano|b|č|{}. kolo",
        "Přebor oddílu|Tabulka|Cena|Poznámka|Děkujeme všem za účast",
        "Jiří Tomáš Ondřej Petr Lukáš Vojtěch Martin Zdeněk Karel Filip Radek Aleš",
        "Novák Dvořák Svoboda Procházka Kučera Veselý Horák Němec Pokorný", "Plzeň Kolín Zlín Tábor"),
    language(
        "hu", "Ssz.|Helyezés|Név|Játékos|Élő|Egyesület|Iskola|Pont|Összesen|Ellenfél|Szín",
        "Forduló|Tábla|Dátum|Világos|Sötét|Eredmény|Győztes|Vesztes|Játszma|Visszavágó",
        "erőnyerő|döntetlen|Világos nyert|Sötét nyert|igen|v|s|{}. ford.",
        "Házibajnokság|Végeredmény|Díj|Megjegyzés|Köszönjük a részvételt",
        "Bence Zsófia László Eszter Gergő Réka Attila Judit Máté Katalin Zoltán Dóra",
        "Nagy Kovács Tóth Szabó Horváth Varga Molnár Németh Szűcs", "Győr Pécs Eger Szeged"),
    language(
        "ru", "№|Место|ФИО|Участник|Рейтинг|Клуб|Школа|Очки|Итого|Соперник|Цвет",
        "Тур|Доска|Дата|Белые|Чёрные|Результат|Победитель|Проигравший|Партия|Ответная партия",
        "свободен|ничья|Победа белых|Победа чёрных|да|б|ч|{} тур",
        "Первенство клуба|Таблица|Приз|Примечание|Спасибо всем участникам",
        "Иван Дмитрий Сергей Артём Никита Павел Олег Максим Юрий Андрей Глеб Фёдор",
        "Смирнов Кузнецов Попов Васильев Соколов Морозов Лебедев Зайцев Орлов", "Тверь Омск Казань Самара"),
    language(
        "tr", "No|Sıra|Adı Soyadı|Oyuncu|UKD|Kulüp|Okul|Puan|Toplam|Rakip|Renk",
        "Tur|Masa|Tarih|Beyaz|Siyah|Sonuç|Kazanan|Kaybeden|Oyun|Rövanş",
        "BAY|berabere|Beyaz kazandı|Siyah kazandı|evet|b|s|{}. Tur",
        "Kulüp Şampiyonası|Sıralama|Ödül|Açıklama|Tüm katılımcılara teşekkürler",
        "Mehmet Ayşe Emre Zeynep Çağlar Elif İbrahim Gül Burak Işıl Oğuz Deniz",
        "Yılmaz Kaya Demir Şahin Çelik Öztürk Aydın Arslan Doğan", "İzmir Bursa Konya Muğla"),
    language(
        "sv", "Nr|Plac.|Namn|Spelare|Rating|Klubb|Skola|Poäng|Summa|Motståndare|Färg",
        "Rond|Bord|Datum|Vit|Svart|Resultat|Vinnare|Förlorare|Parti|Returmöte",
        "frirond|remi|Vit vann|Svart vann|ja|v|s|R{}",
        "Klubbmästerskap|Ställning|Pris|Kommentar|Tack till alla som deltog",
        "Åsa Erik Linnéa Göran Maja Oskar Ingrid Håkan Elsa Nils Karin Viktor",
        "Andersson Lindström Berg Sjöberg Nyström Holm Ekdahl Åberg Sandell", "Umeå Växjö Lund Örebro"),
    language(
        "da", "Nr.|Plac.|Navn|Spiller|Rating|Klub|Skole|Point|I alt|Modstander|Farve",
        "Runde|Bræt|Dato|Hvid|Sort|Resultat|Vinder|Taber|Parti|Returkamp",
        "oversidder|remis|Hvid vandt|Sort vandt|ja|h|s|{}. runde",
        "Klubmesterskab|Stilling|Præmie|Bemærkning|Tak til alle deltagere",
        "Søren Freja Mads Ida Jesper Signe Rasmus Mette Bjørn Lærke Troels Astrid",
        "Nielsen Møller Kjær Østergaard Lund Thomsen Bach Vestergaard Juhl", "Køge Odense Viborg Ribe"),
    language(
        "no", "Nr|Plass|Navn|Spiller|Rating|Klubb|Skole|Poeng|Sum|Motstander|Farge",
        "Runde|Bord|Dato|Hvit|Svart|Resultat|Vinner|Taper|Parti|Returkamp",
        "frirunde|remis|Hvit vant|Svart vant|ja|h|s|R{}",
        "Klubbmesterskap|Tabell|Premie|Merknad|Takk til alle som deltok",
        "Øystein Kari Håvard Silje Torbjørn Ingeborg Eirik Marit Sindre Tuva Geir Solveig",
        "Hansen Bråten Haugen Sæther Løken Strand Nygård Bakke Solheim", "Bodø Hamar Tromsø Molde"),
    language(
        "fi", "Nro|Sija|Nimi|Pelaaja|Selo|Seura|Koulu|Pisteet|Yhteensä|Vastustaja|Väri",
        "Kierros|Pöytä|Päivämäärä|Valkea|Musta|Tulos|Voittaja|Häviäjä|Peli|Uusinta",
        "vapaa|tasapeli|Valkea voitti|Musta voitti|kyllä|v|m|K{}",
        "Kerhon mestaruus|Sarjataulukko|Palkinto|Huomautus|Kiitos kaikille osallistujille",
        "Aino Mikko Päivi Juhani Helmi Väinö Sanna Eero Tuula Antti Kaisa Jyrki",
        "Virtanen Mäkelä Korhonen Hämäläinen Laine Koskinen Järvi Niemi Salo", "Oulu Turku Lahti Kuopio"),
]
# fmt: on
ENGLISH = LANGUAGES[0]
