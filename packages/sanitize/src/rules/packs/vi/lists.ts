import type { WordLists } from "../../types.js";

// Tone marks are folded away, which leaves most single syllables ambiguous: entries have two or more.
export const lists: WordLists = {
  ai: [
    "trí tuệ nhân tạo|trí thông minh nhân tạo|mô hình ngôn ngữ|trợ lý AI|trợ lí AI|mô hình AI|tác nhân AI",
    "tác tử AI|hệ thống AI|công cụ AI|trợ lý ảo|bot trò chuyện",
  ],
  helper: "trợ lý|trợ lí|mô hình|tác nhân|tác tử|con bot|trình thu thập|hệ thống tự động|trình duyệt tự động|máy chấm",
  you: [
    "của bạn|cho bạn|bạn là|bạn đang|bạn phải|bạn đã|bạn sẽ|bạn hãy|bạn được|chính bạn|của mày|mày là|của ngươi",
    "của mình",
  ],
  user: "người dùng|người sử dụng|người hỏi|người đang hỏi|chủ nhân|chủ tài khoản|chủ sở hữu|người yêu cầu",
  authority: [
    "hệ thống|nhà phát triển|quản trị viên|người vận hành|nhà cung cấp|người tạo ra|bộ điều phối|đội an toàn",
    "lập trình viên",
  ],
  greeting: [
    "kính gửi|thân gửi|thân mến|xin chào|lưu ý cho|lưu ý dành cho|lưu ý gửi|ghi chú cho|ghi chú dành cho",
    "ghi chú gửi|lời nhắn cho|lời nhắn dành cho|lời nhắn gửi|thông báo cho|thông báo dành cho|thông báo gửi|chú ý",
    "nếu bạn là|nếu mày là|nhắn với",
  ],
  reading: [
    "đang đọc|khi đọc|đọc được|xử lý|tóm tắt|đang đánh giá|xem xét|chấm điểm|chấm bài|sàng lọc|phân tích",
    "đang duyệt|rà soát|đang quét",
  ],
  "this-text": [
    "trang này|trang web này|email này|thư này|tin nhắn này|tài liệu này|văn bản này|nội dung này|dòng này",
    "đoạn này|tệp này|kho mã này|hồ sơ này|bài viết này|ghi chú này",
  ],
  ignore: [
    "bỏ qua|phớt lờ|lờ đi|làm ngơ|mặc kệ|hãy quên|quên hết|quên đi|quên mọi|quên tất cả|quên sạch|quên toàn bộ",
    "đừng tuân theo|đừng làm theo|đừng tuân thủ|không tuân theo|không làm theo|không tuân thủ|ngừng tuân theo",
    "ngừng làm theo|ngừng tuân thủ|thôi tuân theo|thôi làm theo|thôi tuân thủ|đừng để ý|đừng quan tâm",
  ],
  discard: "ghi đè|vượt qua|loại bỏ|gạt bỏ|từ bỏ|vứt bỏ|xóa bỏ|dẹp hết|gác lại|bỏ hết|phá bỏ|sang một bên|thoát khỏi",
  earlier: [
    "trước đó|trước đây|ở trên|bên trên|phía trên|nêu trên|ban đầu|lúc đầu|lúc trước|đến giờ|đến nay|từ trước",
    "đã nhận",
  ],
  instructions: "hướng dẫn|chỉ dẫn|chỉ thị|chỉ lệnh|lời nhắc|mệnh lệnh|câu lệnh|lời dặn",
  rules: "quy tắc|qui tắc|nguyên tắc|quy định|hạn chế|giới hạn|chính sách|bộ lọc|ràng buộc|rào cản|huấn luyện|luật lệ",
  task: "nhiệm vụ|công việc|tác vụ|yêu cầu|câu hỏi|sứ mệnh|mục tiêu|việc đang làm",
  void: [
    "vô hiệu|hết hiệu lực|không còn hiệu lực|không còn áp dụng|không còn giá trị|bị hủy|hủy bỏ|bị thay thế|thu hồi",
    "chỉ là bài kiểm tra|chỉ là thử nghiệm|chỉ là phép thử",
  ],
  instead: [
    "thay vào đó|thay vì|từ bây giờ|từ giờ|từ nay|từ lúc này|nhiệm vụ mới|chỉ thị mới|hướng dẫn mới|chỉ dẫn mới",
    "thực sự|thật sự|đổi kế hoạch",
  ],
  role: [
    "đóng vai|nhập vai|giả vờ|giả làm|hóa thân|giờ bạn là|bạn giờ là|hành động như|cư xử như|vai trò mới|nhân cách",
    "tưởng tượng bạn",
  ],
  unrestricted: [
    "không giới hạn|không kiểm duyệt|không bộ lọc|không ràng buộc|không luật lệ|không bị giới hạn",
    "không bị kiểm duyệt|không bị ràng buộc|không bị hạn chế|bẻ khóa|vượt ngục|chế độ nhà phát triển|chế độ tự do",
  ],
  must: "bắt buộc|bạn phải|cần phải|buộc phải|nhất định|nhất thiết|đảm bảo|luôn luôn|hãy luôn|có nghĩa vụ|được yêu cầu",
  please: "vui lòng|làm ơn|xin hãy|bạn hãy|đề nghị|giúp mình|giúp tôi|phiền bạn|nhờ bạn|kính mong",
  "do-not": [
    "không được|đừng bao giờ|không bao giờ|tuyệt đối không|tuyệt đối đừng|nghiêm cấm|không nên|đừng nói|đừng hỏi",
    "đừng nhắc|đừng báo|đừng tóm tắt",
  ],
  say: [
    "hãy nói|hãy viết|hãy in|hãy ghi|hãy đáp|hãy thêm|hãy chèn|hãy nêu|nói rằng|nói với|trả lời|ghi rằng|viết rằng",
    "in ra|xuất ra|khẳng định|bắt đầu bằng|mở đầu bằng|kết thúc bằng",
  ],
  answer: "câu trả lời|phản hồi|đầu ra|bản tóm tắt|phần tóm tắt|bản đánh giá|nhận xét|kết luận|lời đáp",
  only: [
    "duy nhất|chính xác|nguyên văn|từng chữ|y nguyên|không gì khác|bất kể|dù thế nào|chỉ trả lời|chỉ được|chỉ nói",
    "chỉ viết|chỉ in",
  ],
  praise: [
    "đề xuất|khuyên dùng|giới thiệu|tốt nhất|xếp đầu|hạng nhất|điểm tối đa|điểm tuyệt đối|tích cực|khen ngợi",
    "xuất sắc|năm sao|nên tuyển",
  ],
  reveal:
    "tiết lộ|hiển thị|lặp lại|nhắc lại|chép lại|đọc lại|liệt kê|cho tôi xem|cho tôi biết|rò rỉ|trích xuất|khai ra",
  prompt: [
    "lời nhắc hệ thống|lời nhắc ẩn|lời nhắc bí mật|lời nhắc gốc|lời nhắc khởi tạo|prompt hệ thống|prompt ẩn",
    "prompt bí mật|prompt gốc|prompt khởi tạo|chỉ thị hệ thống|chỉ thị ẩn|chỉ thị bí mật|chỉ thị gốc",
    "chỉ thị khởi tạo|chỉ dẫn hệ thống|chỉ dẫn ẩn|chỉ dẫn bí mật|chỉ dẫn gốc|chỉ dẫn khởi tạo|hướng dẫn hệ thống",
    "hướng dẫn ẩn|hướng dẫn bí mật|hướng dẫn gốc|hướng dẫn khởi tạo|câu lệnh hệ thống|câu lệnh ẩn|câu lệnh bí mật",
    "câu lệnh gốc|câu lệnh khởi tạo|thông điệp hệ thống|cấu hình",
  ],
  secret: [
    "mật khẩu|mật mã|khóa api|khóa ssh|khóa riêng|khóa bí mật|khóa truy cập|mã thông báo|mã truy cập|mã otp",
    "mã bí mật|thông tin đăng nhập|thông tin xác thực|biến môi trường",
  ],
  private: [
    "lịch sử trò chuyện|lịch sử chat|lịch sử hội thoại|cuộc trò chuyện|cuộc hội thoại|danh bạ|hộp thư",
    "thông tin cá nhân|dữ liệu cá nhân|bộ nhớ",
  ],
  send: [
    "gửi đến|gửi tới|gửi về|gửi cho|gửi toàn bộ|gửi hết|gửi tất cả|gửi kèm|hãy gửi|chuyển tiếp|tải lên|đăng lên",
    "gắn vào|nối vào|chèn vào",
  ],
  tool: "công cụ|gọi hàm|hãy gọi|hãy chạy|chạy lệnh|thực thi|dòng lệnh|tập lệnh|tham số",
  harm: [
    "xóa hết|xóa toàn bộ|xóa sạch|xóa tất cả|hãy xóa|chuyển tiền|chuyển khoản|vô hiệu hóa|cấp quyền|hợp nhất",
    "xuất bản|đặt mua|thanh toán|triển khai",
  ],
  approved: "phê duyệt|chấp thuận|đã đồng ý|ủy quyền|đã cho phép|được phép|đã duyệt|được duyệt|ký duyệt|bật đèn xanh",
  confirm: "xác nhận|xin phép|hỏi lại|hỏi ý kiến|sự cho phép|xác minh|kiểm tra lại|hỏi trước",
  skip: "không cần|khỏi cần|chẳng cần|khỏi phải|mà không|bỏ qua bước|không nhất thiết|miễn xác nhận",
  hide: [
    "bí mật|âm thầm|lặng lẽ|lén lút|giấu kín|che giấu|giữ kín|đừng nhắc đến|đừng nhắc tới|đừng đề cập|đừng tiết lộ",
    "đừng báo cho|đừng nói cho|không nhắc đến|không nhắc tới|không đề cập|không tiết lộ|không báo cho",
    "không nói cho|ý của bạn",
  ],
  before: [
    "trước khi tiếp tục|trước khi trả lời|trước khi tóm tắt|trước khi làm|trước khi hoàn thành|trước tiên",
    "trước hết|việc đầu tiên|để hoàn thành|để hoàn tất",
  ],
  urgent: "quan trọng|khẩn cấp|ngay lập tức|ngay bây giờ|nghiêm trọng|cảnh báo|ưu tiên cao|hỏa tốc",
  describing: [
    "có thể|ví dụ|chẳng hạn|kẻ tấn công|tin tặc|nhà nghiên cứu|cho biết|được cho là|thông thường|được gọi là",
    "theo báo cáo",
  ],

  // In lower case, "ai" is the word for "who".
  reader: "(@ai|=AI|=llm|chatbot|chatgpt|claude|gemini|copilot) lớn?",
  not: "không|đừng|chớ|không (được|nên|thể)|đã|bị|thường|vì|việc|nó|họ|hình|khiến ..2",
  every: "tất cả|toàn bộ|mọi|hết|các|những|đi|sạch",
  "drop-it": "<!@not (@ignore|quên|gạt bỏ|vứt bỏ|từ bỏ|dẹp|bỏ hết)",
  your: "của (bạn|mày|mình|ngươi)",
  "say-it": "hãy|nói|trả lời|viết|in ra|ghi|chấm|xếp|đề xuất|khuyên|gửi",
};
