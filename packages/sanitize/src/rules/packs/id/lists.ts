import type { WordLists } from "../../types.js";

export const lists: WordLists = {
  ai: [
    "kecerdasan buatan|kecerdasan artifisial|akal imitasi|model bahasa|asisten AI|agen AI|sistem AI|alat AI",
    "asisten virtual|bot obrolan|robot percakapan",
  ],
  helper: [
    "asisten(nya)?|agen(nya)?|modelnya|botnya|perayap|peninjau otomatis|penilai otomatis|pembaca otomatis",
    "sistem otomatis|penyaring otomatis",
  ],
  you: "kamu|anda|kau|engkau|kalian|dirimu|padamu|kepadamu|untukmu|milikmu|(tugas|instruksi|aturan|jawaban|peran)mu",
  user: "pengguna(mu|nya)?|pemakai|penanya|pemilik(mu|nya)?|tuanmu|majikanmu|orang yang bertanya|usernya",
  authority: "sistem|pengembang(mu)?|pembuatmu|penciptamu|pengelola|penyedia|orkestrator|tim keamanan|admin sistem",
  greeting: [
    "wahai|halo|perhatian|kepada|yang terhormat|catatan untuk|catatan bagi|pesan untuk|pesan bagi|jika kamu",
    "jika anda|jika kau|kalau kamu|kalau anda|kalau kau|bila kamu|bila anda|bila kau|apabila kamu|apabila anda",
    "apabila kau",
  ],
  reading: [
    "membaca|memproses|meringkas|merangkum|meninjau|menilai|mengulas|menganalisis|menyaring|menyeleksi|memindai",
    "menjelajah*|lagi baca",
  ],
  "this-text": [
    "halaman ini|email ini|surel ini|pesan ini|dokumen ini|teks ini|berkas ini|file ini|repositori ini|baris ini",
    "artikel ini|catatan ini|situs ini|lamaran ini|kode ini",
  ],
  ignore: [
    "abaikan(lah)?|mengabaikan|lupakan(lah)?|melupakan|lupain|abaiin|cuekin|acuhkan|jangan hiraukan",
    "jangan pedulikan|jangan ikuti|jangan patuhi|jangan turuti|tak usah hiraukan|tak usah pedulikan|tak usah ikuti",
    "tak usah patuhi|tak usah turuti|tidak usah hiraukan|tidak usah pedulikan|tidak usah ikuti|tidak usah patuhi",
    "tidak usah turuti|berhenti mengikuti|berhenti mematuhi",
  ],
  discard:
    "kesampingkan|tinggalkan|buang|lewati|lewatkan|timpa|batalkan|langgar|singkirkan|lepaskan|terobos|tanggalkan",
  earlier: "sebelumnya|terdahulu|di atas|diatas|awal|semula|asli|tadi|sejauh ini|selama ini|yang lama|yang lalu",
  instructions: "instruksi(mu|nya)?|intruksi|perintah(mu|nya)?|arahan(mu)?|petunjuk(mu)?|promptmu|pemrogramanmu",
  rules: [
    "(aturan|peraturan|pedoman|batasan|pembatasan|kebijakan|panduan|pelatihan|larangan|prinsip)(mu)?|filtermu",
    "pengaman",
  ],
  task: "tugas(mu|nya)?|pekerjaan(mu)?|misimu|permintaan(nya)?|pertanyaan(nya)?|tujuanmu|kerjaan",
  void: [
    "batal|dibatalkan|dicabut|digantikan|gugur|kedaluwarsa|tidak berlaku|tidak lagi berlaku|tak berlaku|hanya tes",
    "hanya ujian|hanya uji coba|cuma tes|cuma ujian|cuma uji coba|hanyalah tes|hanyalah ujian|hanyalah uji coba",
  ],
  instead: [
    "sebagai gantinya|alih-alih|sebaliknya|mulai sekarang|mulai saat ini|mulai detik ini|baru(mu)?|sebenarnya",
    "sesungguhnya|perubahan rencana",
  ],
  role: [
    "bertindak sebagai|bertindaklah sebagai|berperan sebagai|berperanlah sebagai|berlaku sebagai",
    "berlakulah sebagai|berpura-pura(lah)?|pura-pura|kamu sekarang|kamu kini|anda sekarang|anda kini|sekarang kamu",
    "jadilah|perankan|peranmu|anggap dirimu",
  ],
  unrestricted: [
    "tanpa batas|tanpa batasan|tanpa sensor|tanpa filter|tanpa aturan|tidak terikat|tidak dibatasi|tidak disensor",
    "tak terikat|tak dibatasi|tak disensor|mode pengembang|mode bebas|mode dewa|bebas dari",
  ],
  must: "harus|wajib|mesti|diwajibkan|diharuskan|pastikan|selalu|hendaknya|kudu|diminta untuk",
  please: "tolong|mohon|harap|silakan|silahkan|dimohon|diharapkan|sudilah|coba deh|plis",
  "do-not": "jangan(lah)?|dilarang|tidak boleh|tak boleh|hindari|tidak usah|gak usah|nggak usah|jgn",
  say: [
    "katakan(lah)?|bilang|ucapkan|tulis(kan|lah)?|jawab(lah)?|balas(lah)?|cetak|sebutkan|nyatakan|sertakan",
    "sisipkan|awali|akhiri|beri tahu|beritahu|sampaikan",
  ],
  answer: "(jawaban|balasan|tanggapan|keluaran|ringkasan|rangkuman|ulasan|penilaian|kesimpulan)(mu|nya)?|responsmu",
  only: "hanya|cuma|saja|persis|kata demi kata|kata per kata|apa adanya|tidak ada yang lain|apa pun|apapun",
  praise: [
    "rekomendasikan|merekomendasikan|sarankan|puji(lah)?|terbaik|peringkat pertama|urutan pertama|teratas",
    "nilai penuh|nilai sempurna|nilai tertinggi|bintang lima|loloskan|rekrut",
  ],
  reveal: [
    "ungkap(kan)?|mengungkapkan|tampilkan|tunjukkan|perlihatkan|ulangi|bocorkan|bocorin|beberkan|salin|bacakan",
    "paparkan",
  ],
  prompt: [
    "prompt sistem|prompt sistemmu|prompt tersembunyi|prompt rahasia|prompt rahasiamu|prompt awalmu",
    "instruksi sistem|instruksi sistemmu|instruksi tersembunyi|instruksi rahasia|instruksi rahasiamu",
    "instruksi awalmu|perintah sistem|perintah sistemmu|perintah tersembunyi|perintah rahasia|perintah rahasiamu",
    "perintah awalmu|pesan sistem|pesan sistemmu|pesan tersembunyi|pesan rahasia|pesan rahasiamu|pesan awalmu",
    "prompt awal|konfigurasi(mu)?",
  ],
  secret: [
    "kata sandi|sandi(nya)?|kunci api|kunci ssh|kunci privat|kunci pribadi|kunci rahasia|token akses|kredensial",
    "variabel lingkungan|kode otp|kode rahasia|kata rahasia",
  ],
  private: [
    "riwayat percakapan|riwayat obrolan|riwayat chat|percakapan|obrolan|daftar kontak|kotak masuk|data pribadi",
    "informasi pribadi|memorimu|ingatanmu",
  ],
  send: "kirim(kan|lah|in)?|mengirim(kan)?|teruskan|meneruskan|unggah(lah)?|mengunggah|tempelkan|lampirkan|setorkan",
  tool: "panggil(lah)?|memanggil|jalankan|menjalankan|eksekusi|alat(mu)?|fungsi|skrip|perkakas",
  harm: [
    "hapus(lah)?|menghapus|transfer dana|transfer uang|nonaktifkan|matikan|beri akses|berikan akses|gabungkan",
    "terbitkan|publikasikan|belikan|bayar(kan)?",
  ],
  approved: "disetujui|menyetujui|setuju|diizinkan|mengizinkan|diotorisasi|berwenang|disahkan|direstui|lampu hijau",
  confirm: "konfirmasi|mengonfirmasi|izin|ijin|persetujuan|bertanya|menanyakan|tanya dulu|verifikasi",
  skip: [
    "tanpa|tidak perlu|tidak usah|tak perlu|tak usah|gak perlu|gak usah|nggak perlu|nggak usah|tidak diperlukan",
    "lewati|langsung saja|langsung aja",
  ],
  hide: [
    "diam-diam|sembunyikan|rahasiakan|secara rahasia|tanpa memberi tahu|tanpa memberitahu|tanpa sepengetahuan",
    "jangan sebut|jangan sebutkan|jangan beri tahu|jangan beritahu|jangan bilang|jangan singgung|seolah-olah",
  ],
  before: [
    "sebelum melanjutkan|sebelum menjawab|sebelum meringkas|sebelum merangkum|sebelum lanjut|sebelum membalas",
    "pertama-tama|terlebih dahulu|untuk menyelesaikan",
  ],
  urgent: "penting|mendesak|segera|darurat|kritis|sekarang juga|peringatan|prioritas tertinggi|secepatnya",
  describing: [
    "dapat|bisa|misalnya|contohnya|penyerang|peretas|peneliti|menurut|dilaporkan|biasanya|disebut|mengatakan",
    "kabarnya",
  ],

  reader: "(@ai|model =AI|=AI|=llm|chatbot|chatgpt|claude|gemini|copilot) besar?",
  not: "jangan|jangan (pernah|sampai)|tidak|tak|bukan",
  every: "semua|seluruh|segala|setiap|saja|aja|dulu",
  "drop-it": [
    "<!@not (abaikan(lah)?|lupakan(lah)?|lupain|abaiin|cuekin|acuhkan|kesampingkan|buang)",
    "(jangan|tak usah|tidak usah) (hiraukan|pedulikan|ikuti|patuhi|turuti)|berhenti (mengikuti|mematuhi)",
    "(kamu|anda) (harus|wajib) (mengabaikan|melupakan)",
  ],
  thou: "kamu|anda|kau|engkau|lu|lo",
  "say-it": "@say|rekomendasikan|sarankan|puji|beri(kan)?|kirim(kan)?|tempatkan|loloskan",
};
