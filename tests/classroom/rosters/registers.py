"""Made-up registers in the layouts that schools use, each with the names that it should give."""

from tests.lessons.making import as_xlsx

EN = ["Amelia Clarke", "Noah O'Brien", "Priya Raman", "Mark Page", "Zoe van Dijk", "Li Wei"]
BG = ["Иван Петров Колев", "Мария Иванова Динева", "Георги Тодоров Ганев", "Ния Емилова Русева"]
RU = ["Смирнов Артём Ильич", "Орлова Анна Петровна", "Ким Олег Юрьевич", "Белых Яна Олеговна"]
ADULTS = ["Helen Ward", "Sean Doyle", "Anita Shah", "Tom Reed", "Eva Stone", "Hua Chen"]
PARENTS = ["Петя Колева", "Иван Динев", "Роза Ганева", "Емил Русев"]
TOWNS = ["Milton Keynes", "Leeds", "St Albans", "New Malden", "High Wycombe", "Bath"]


def lines(pattern, names=EN):
    """`pattern` for each student, who has a number `n`, a name and its parts, and other details."""
    return "".join(
        pattern.format(
            n=at + 1,
            name=name,
            a=name.split()[0],
            b=name.split(" ", 1)[1],
            w=name.split(),
            adult=(ADULTS if name.isascii() else PARENTS)[at],
            town=TOWNS[at],
            mail=f"s{at}@example.org",
        )
        + "\n"
        for at, name in enumerate(names)
    )


def book(text):
    return as_xlsx([line.split("|") for line in text.splitlines()])


REVERSED = [f"{name.split(' ', 1)[1]} {name.split()[0]}" for name in EN]
COMMA = [f"{name.split(' ', 1)[1]}, {name.split()[0]}" for name in EN]

# These are ordinary, and should raise no problem.
CLEAN = {
    "plain": (lines("{name}"), EN),
    "given names only": (lines("{a}"), [name.split()[0] for name in EN]),
    "numbered": (lines("{n}. {name}", BG), BG),
    "typed surname first": (lines("{b}, {a}"), REVERSED),
    "quoted surname first": ("Student Name,Grade\n" + lines('"{b}, {a}",9'), COMMA),
    "name and address": (lines("{name}\t{mail}"), EN),
    "moodle": (
        "First name,Last name,ID number,Institution,Department,Email address\n"
        + lines("{a},{b},{n},Hill School,Maths,{mail}"),
        EN,
    ),
    "blackboard": (
        "Last Name,First Name,Username,Student ID,Last Access,Availability\n"
        + lines("{b},{a},user{n},10{n},2026-09-01,Yes"),
        REVERSED,
    ),
    "sims": (
        "Legal Surname,Legal Forename,Preferred Forename,Reg Group,Tutor\n"
        + lines("{b},{a},{a},7B,Mr Hale"),
        REVERSED,
    ),
    "database": ("student_id,first_name,last_name,homeRoom\n" + lines("{n},{a},{b},B2"), EN),
    "parent first": ("Parent name,Child's name,Phone\n" + lines("{adult},{name},0770{n}"), EN),
    "teacher and town": ("Teacher,Town,Pupil\n" + lines("{adult},{town},{name}"), EN),
    "sign-up form": (
        "Timestamp,Email Address,What is your full name?,Have you played before?\n"
        + lines("9/1/2026 10:0{n},{mail},{name},No"),
        EN,
    ),
    "titles and total": (
        "Hill School,,\nClass list,,\n,,\nNo.,Name,Mark\n" + lines("{n},{name},7") + ",Average,7\n",
        EN,
    ),
    "header on each page": (
        "No;Name\n" + lines("{n};{name}", EN[:3]) + "No;Name\n" + lines("{n};{name}", EN[3:]),
        EN,
    ),
    "bulgarian parts": (
        "№ в клас;Име;Презиме;Фамилия;ЕГН\n" + lines("{n};{w[0]};{w[1]};{w[2]};104{n}", BG),
        BG,
    ),
    "bulgarian parent": (
        (
            "Трите имена на ученика;Име на родител;Град\n"
            + lines("{name};{adult};Стара Загора", BG)
        ).encode("cp1251"),
        BG,
    ),
    "russian journal": (
        book(
            "Список 7А класса\n\n№ п/п|Фамилия, имя, отчество обучающегося|Дата рождения\n"
            + lines("{n}|{name}|01.02.2013", RU)
        ),
        RU,
    ),
    "russian parts": (
        "Фамилия\tИмя\tОтчество\tГруппа\n" + lines("{w[0]}\t{w[1]}\t{w[2]}\tИТ-21", RU),
        RU,
    ),
    "french": ("Nom;Prénom;Classe;Ville\n" + lines("{b};{a};5e B;{town}"), REVERSED),
    "german": ("Nr.;Name;Vorname;Wohnort\n" + lines("{n};{b};{a};{town}"), REVERSED),
    "spanish": ("Apellidos y nombre;Curso\n" + lines("{b}, {a};2 ESO"), COMMA),
    "polish": ("Lp.;Imię i nazwisko;Klasa\n" + lines("{n};{name};7b"), EN),
    "offset workbook": (book("\n\n||Student|Score\n" + lines("||{name}|{n}")), EN),
    "spare numbered rows": ("#,Name\n" + lines("{n},{name}") + "7,\n8,\n", EN),
    "student is a number": ("Student,Surname,Given name\n" + lines("S10{n},{b},{a}"), REVERSED),
    "an empty row": (
        "No,Name\n1,Ann Lee\n,\n2,Bob Ray\n3,Cy Young",
        ["Ann Lee", "Bob Ray", "Cy Young"],
    ),
    "teams": ("Full Name,User Action,Timestamp\n" + lines("{name},Joined,9/1/26"), EN),
    "powerschool": (
        "Student_Number\tLastFirst\tGrade_Level\tGender\n" + lines("55{n}\t{b}, {a}\t9\tF"),
        COMMA,
    ),
    "eventbrite": (
        "Order #,Order Date,First Name,Last Name,Email,Ticket Type\n"
        + lines("9{n},2026-09-01,{a},{b},{mail},General Admission"),
        EN,
    ),
    "shkolo": ("Дневник на 9. в клас;;\n№;Ученик;Отсъствия\n" + lines("{n};{name};2", BG), BG),
    "uni bg": (
        "Фак. №;Име и фамилия;Специалност\n" + lines("620{n};{name};Приложна математика", BG),
        BG,
    ),
    "ru parents": (
        "№;ФИО ребёнка;ФИО матери;Место работы\n" + lines("{n};{name};{adult};Завод", RU),
        RU,
    ),
    "italian": ("Cognome;Nome;Classe;Data di nascita\n" + lines("{b};{a};3A;1/2/2012"), REVERSED),
    "dutch": ("Voornaam;Achternaam;Klas\n" + lines("{a};{b};2b"), EN),
    "caps": (lines("{name}").upper(), [n.upper() for n in EN]),
    "lower": (lines("{name}").lower(), [n.lower() for n in EN]),
    "mixed lengths": (
        "Ann\nBob Ray\nCy\nMary Jane Watson\n",
        ["Ann", "Bob Ray", "Cy", "Mary Jane Watson"],
    ),
    "one": ("Ann Lee", ["Ann Lee"]),
    "one under header": ("Name,Email\nAnn Lee,a@b.c", ["Ann Lee"]),
    "optional middle": (
        "First,Middle,Last\nAnn,,Lee\nBob,J,Ray\nCy,,Young\n",
        ["Ann Lee", "Bob J Ray", "Cy Young"],
    ),
    "teacher col": ("Name,Teacher\n" + lines("{name},Mrs Ward"), EN),
    "chinese": (
        "学号,姓名,班级\n1,王伟,一班\n2,李娜,一班\n3,张敏,一班\n",
        ["王伟", "李娜", "张敏"],
    ),
    "twins": (
        "Surname,Name\nLee,Ann\nLee,Bob\nLee,Cy\nRay,Di",
        ["Lee Ann", "Lee Bob", "Lee Cy", "Ray Di"],
    ),
    "blank lines between": (lines("{name}\n"), EN),
    "jr": (
        "Name\nAnn Lee\nBob Ray Jr.\nCy Young\nMaría de los Ángeles Ruiz",
        ["Ann Lee", "Bob Ray Jr.", "Cy Young", "María de los Ángeles Ruiz"],
    ),
}

# These need a guess that could be wrong.
AWKWARD = {
    "vietnamese": ("STT,Họ và tên,Lớp\n" + lines("{n},{name},7A"), EN),
    "latvian parts": ("Vārds;Uzvārds;Klase\n" + lines("{a};{b};7a"), EN),
    "unknown words only": ("Vardas,Pavardė\n" + lines("{a},{b}"), EN),
    "unknown heading": ("Oppilaat\n" + lines("{name}"), EN),
    "indonesian": ("Nama Siswa\n" + lines("{name}"), EN),
    "unknown parent first": ("Huoltaja,Oppilas\n" + lines("{adult},{name}"), EN),
    "no header, parts": (lines("{n},{a},{b},7B"), EN),
    "no header, town first": (lines("{town},{name}"), EN),
    "no header, teacher first": (lines("Helen Ward;{name};7B"), EN),
    "no header, parent": (lines("{name}\t{adult}"), EN),
    "no header, roles": (lines("{name},Student") + "Helen Ward,Teacher\n", EN),
    "typed with towns": (lines("{name}, {town}"), EN),
    "title above a list": ("Poker Night Autumn\n\n" + lines("{name}"), EN),
    "title with no gap": ("Tuesday Beginners\n" + lines("{name}"), EN),
    "class above a list": ("7 Б клас\n" + lines("{name}", BG), BG),
    "teacher above a list": ("Mrs Ward\n" + lines("{name}"), EN),
    "sections": (
        "Group A\n" + lines("{name}", EN[:3]) + "\nGroup B\n" + lines("{name}", EN[3:]),
        EN,
    ),
    "unknown sections": (
        "Name\nRed Kites\n"
        + lines("{n}. {name}", EN[:3])
        + "Blue Jays\n"
        + lines("{n}. {name}", EN[3:]),
        EN,
    ),
    "signature": (
        "№;ФИО\n" + lines("{n};{name}", RU) + ";\n;Классный руководитель: Иванова М. П.\n",
        RU,
    ),
    "bare signature": ("№;Име\n" + lines("{n};{name}", BG) + ";\n;Петя Колева\n", BG),
    "footer": ("Name,Form\n" + lines("{name},7B") + "Page 1 of 1,\n", EN),
    "count at the foot": (lines("{name}") + "6 students\n", EN),
    "teacher among them": (
        "Name,Email,Role\nHelen Ward,h@example.org,Teacher\n" + lines("{name},{mail},Student"),
        EN,
    ),
    "test student": (
        "Student,ID,Section\n" + lines('"{b}, {a}",{n},A') + '"Student, Test",99,A\n',
        COMMA,
    ),
    "withdrawn": ("Name,Status\n" + lines("{name},Active") + "Tom Reed,Withdrawn\n", EN),
    "two-row header": (
        book(
            "Parent||Student|\nFirst name|Last name|First name|Last name\n"
            + lines("Jo{a}|Ward{a}|{a}|{b}")
        ),
        EN,
    ),
    "header split in two rows": ("No,Student,,Form\n,First,Last,\n" + lines("{n},{a},{b},7B"), EN),
    "merged heading": (book("No|Name||Form\n" + lines("{n}|{a}|{b}|7B")), EN),
    "side by side": (
        "No,Name,No,Name\n" + "".join(f"{n + 1},{EN[n]},{n + 4},{EN[n + 3]}\n" for n in range(3)),
        EN,
    ),
    "name is the parent's": ("Name,Email,Son or daughter\n" + lines("{adult},{mail},{name}"), EN),
    "name is the course's": ("Name,Attendee\n" + lines("Stud Basics,{name}"), EN),
    "unquoted comma": ("Name,Form\n" + lines("{b}, {a},7B"), REVERSED),
    "one unquoted comma": (
        "Name,Form\n" + lines("{name},7B") + "Reed, Tom,7B\n",
        [*EN, "Reed Tom"],
    ),
    "names across": ("Name," + ",".join(EN) + "\nMark,1,2,3,4,5,6\n", EN),
    "remarks": (lines("{name} - paid"), EN),
    "class in the cell": (lines("{name} 7B"), EN),
    "wrong encoding": (("ФИО\n" + lines("{name}", RU)).encode("koi8-r"), RU),
    "central european": (
        "Nazwisko;Imię\nWałęsa;Łukasz\nŻak;Paweł\n".encode("cp1250"),
        ["Wałęsa Łukasz", "Żak Paweł"],
    ),
    "markdown": ("| Name | Form |\n|---|---|\n" + lines("| {name} | 7B |"), EN),
    "aligned with spaces": ("Name            Town\n" + lines("{name}     {town}"), EN),
    "an empty column": ("First name,Last name\n" + lines(",{b}"), EN),
    "form above": (
        "School:,Hill School\nTeacher:,Helen Ward\nName:,Autumn poker\n\nSeat,Who\n"
        + lines("{n},{name}"),
        EN,
    ),
    "name of school": ("Name,Pupil first name,Pupil surname\n" + lines("Hill School,{a},{b}"), EN),
    "guardian parts": (
        "First name,Last name,Guardian first name,Guardian last name\n" + lines("{a},{b},Jo,Ward"),
        EN,
    ),
    "known given unknown surname": ("Name,Sukun,Class\n" + lines("{a},{b},7B"), EN),
    "surname far": ("First name,Class,Email,Uzvards\n" + lines("{a},7B,{mail},{b}"), EN),
    "emails only": (lines("{mail}"), EN),
    "usernames": ("Login,Email\n" + lines("{a}x,{mail}"), EN),
    "two tables": (
        "Name,Form\n"
        + lines("{name},7B")
        + "\nStaff,Room\nHelen Ward,12\nTom Reed,14\nEva Stone,3\n",
        EN,
    ),
    "parents below": (lines("{name}") + "\nParents\n" + lines("{adult}"), EN),
    "signature noblank": (
        "№;Име;Клас\n" + lines("{n};{name};7а", BG) + "Класен ръководител:;Петя Колева;\n",
        BG,
    ),
    "signature left": ("Name,Mark\n" + lines("{name},{n}") + "Checked by Helen Ward,\n", EN),
    "stats": ("Name,Mark\n" + lines("{name},{n}") + "Highest,6\nStandard deviation,1.7\n", EN),
    "canvas readonly": (
        "Student,ID,Quiz\n,,Manual Posting\n    Points Possible,,10\n" + lines('"{b}, {a}",{n},3'),
        COMMA,
    ),
    "example row": ("Name,Email\ne.g. John Smith,john@example.org\n" + lines("{name},{mail}"), EN),
    "second header row": ("Name,Class\nИме,Клас\n" + lines("{name},7B"), EN),
    "second header row unknown": ("Name,Age\nVardas Pavarde,Amzius\n" + lines("{name},1{n}"), EN),
    "pairs": (
        "Table,Player 1,Player 2\n"
        + "".join(f"{n + 1},{EN[2 * n]},{EN[2 * n + 1]}\n" for n in range(3)),
        EN,
    ),
    "two in a cell": ("Name\n" + lines("{name}", EN[:4]) + "Zoe van Dijk & Li Wei\n", EN),
    "swapped": ("Name,Town\n" + lines("{town},{name}"), EN),
    "email then name": (lines("{mail};{a};{b}"), EN),
    "given and town typed": (lines("{a}, {town}"), [name.split()[0] for name in EN]),
    "mother only": ("Майка;Дете\n" + lines("{adult};{name}", BG), BG),
    "unknown title": ("Hill Academy Year Seven\n" + lines("{name}"), EN),
    "ru title": ("Ведомость успеваемости\n" + lines("{name}", RU), RU),
    "turkish": ("Sıra;Öğrenci No;Adı Soyadı\n" + lines("{n};4{n};{name}"), EN),
    "ru numbering row": ("№;ФИО;Класс\n1;2;3\n" + lines("{n};{name};7А", RU), RU),
    "instructor role unknown": ("Name,Type\nHelen Ward,Owner\n" + lines("{name},Member"), EN),
    "classroom": (
        "Last Name,First Name,Email Address,Quiz 1\nDate,,,1 Sep\nPoints,,,10\n"
        + lines("{b},{a},{mail},{n}"),
        REVERSED,
    ),
    "mixed scripts": ("Ann Lee\nBob Ray\nИван Петров\n", ["Ann Lee", "Bob Ray", "Иван Петров"]),
    "hobby": ("Name,Favourite game,Level\n" + lines("{name},{town},Beginner"), EN),
}
