"""Small rows and files in the shapes that the government and staff produce."""

import csv
import json
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

import docx
from openpyxl import Workbook
from pypdf import PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject

NOTICE = """\
경기도 시흥시 공고 제2026-77호

2026년 시흥시 청년 면접비 지원 공고

2026. 6. 20.

1. 지원대상
 가. 연령: 만 19~34세
 나. 미취업 청년
2. 지원내용: 면접 1회에 5만 원
3. 신청기간: 2026. 7. 1. ~ 2026. 7. 31.
4. 제출서류
 1. 면접 확인서
 2. 통장 사본
5. 유의사항
 - 정장 대여비는 영수증이 있어야 정산합니다.
6. 문의: 031-000-0000 (https://example.org/interview)
"""


def service(number, **cells):
    return {
        "서비스ID": f"{number:012}",
        "서비스명": f"난방비 지원 {number}",
        "서비스목적요약": "겨울 난방비를 지원",
        "지원내용": "가구당 10만 원",
        "소관기관명": "강원특별자치도 춘천시",
        "신청기한": "상시신청",
        "수정일시": "20260105093000",
    } | cells


def service_detail(number, **cells):
    return {
        "서비스ID": f"{number:012}",
        "서비스명": f"난방비 지원 {number}",
        "서비스목적": "난방",
        "구비서류": "고지서",
    } | cells


def service_conditions(number, **cells):
    return {
        "서비스ID": f"{number:012}",
        "JA0101": "Y",
        "JA0102": "Y",
        "JA0110": 65,
        "JA0111": 120,
        "JA0201": None,
    } | cells


def youth_policy(number, **cells):
    return {
        "plcyNo": f"2026010100540021{number:04}",
        "plcyNm": f"청년 자격증 응시료 {number}",
        "plcySprtCn": "응시료 10만 원",
        "sprtTrgtMinAge": "19",
        "sprtTrgtMaxAge": "39",
        "aplyPrdSeCd": "0057001",
        "aplyYmd": "20260701 ~ 20260731",
        "pvsnInstGroupCd": "0054002",
        "sprvsnInstCdNm": "청년정책과",
        "rgtrInstCdNm": "울산광역시 기업투자국",
        "sprvsnInstPicNm": "담당자이름",
    } | cells


def as_json(value):
    return json.dumps(value, ensure_ascii=False).encode()


def as_csv(*rows, separator=",", encoding="utf-8"):
    text = StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def saved(document):
    file = BytesIO()
    document.save(file)
    return file.getvalue()


def workbook(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def as_zip(members):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def as_docx(text):
    document = docx.Document()
    for line in text.splitlines():
        document.add_paragraph(line)
    return saved(document)


def as_hwpx(*sections):
    namespace = 'xmlns:hp="http://www.hancom.co.kr/hwpml/2011/paragraph"'
    bodies = (
        "".join(f"<hp:p><hp:run><hp:t>{line}</hp:t></hp:run></hp:p>" for line in text.splitlines()) for text in sections
    )
    return as_zip({f"Contents/section{n}.xml": f"<sec {namespace}>{body}</sec>" for n, body in enumerate(bodies)})


def as_pdf(text, password=None):
    """One page of Latin text. With none, it is what a scan looks like to a reader of text."""
    writer, file = PdfWriter(), BytesIO()
    page = writer.add_blank_page(595, 842)
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    fonts = DictionaryObject(
        {NameObject("/F1"): DictionaryObject({NameObject(k): NameObject(v) for k, v in font.items()})}
    )
    page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
    content = ContentStream(None, writer)
    content.set_data(
        f"BT /F1 12 Tf 16 TL 50 800 Td {''.join(f'({line}) Tj T* ' for line in text.splitlines())}ET".encode()
    )
    page.replace_contents(content)
    if password is not None:
        writer.encrypt(password, "owner")
    writer.write(file)
    return file.getvalue()
